from dataclasses import replace
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from classroom.accounts import housekeeping, passwords
from classroom.accounts.models import School, Throttle
from classroom.accounts.throttling import address_of
from classroom.tests.school import PASSWORD

pytestmark = pytest.mark.usefixtures("db")


def sign_in(client, username="rivera", password=PASSWORD, **fields):
    return client.post("/signin/", {"username": username, "password": password, **fields})


@pytest.mark.parametrize("username", ["rivera", " Rivera "])
def test_a_teacher_lands_on_her_home(client, teacher, username):
    assert sign_in(client, username).url == "/teach/"
    assert client.session["_auth_user_id"] == str(teacher.pk)


@pytest.mark.parametrize(
    ("target", "landing"),
    [("/teach/classes/?a=1", "/teach/classes/?a=1"), ("//elsewhere.example/", "/teach/")],
)
def test_next_is_followed_only_within_the_site(client, teacher, target, landing):
    assert sign_in(client, next=target).url == landing


def test_a_wrong_password_keeps_the_username_and_next(client, teacher):
    page = sign_in(client, password="not-this-one", next="/teach/games/").text
    assert "do not match" in page
    assert 'value="rivera"' in page
    assert page.count('name="next" value="/teach/games/"') == 2
    assert "not-this-one" not in page


def test_only_active_teachers_can_use_a_password(client, make_teacher, student):
    make_teacher("gone", is_active=False)
    student.set_password(PASSWORD)
    student.save()
    for username in ("gone", student.username, "nobody", "a\0b"):
        assert sign_in(client, username).status_code == 200
    assert "_auth_user_id" not in client.session


@pytest.mark.parametrize(("fields", "hours"), [({}, 8), ({"own_computer": "on"}, 720)])
def test_a_sign_in_lasts_a_school_day_unless_the_computer_is_hers(client, teacher, fields, hours):
    sign_in(client, **fields)
    left = Session.objects.get().expire_date - timezone.now()
    assert round(left / timedelta(hours=1)) == hours


def test_signing_out_takes_a_post_and_ends_the_session(teacher, client_for):
    client = client_for(teacher)
    assert client.get("/signout/").status_code == 405
    assert client.post("/signout/").url == "/signin/"
    assert not Session.objects.exists()


@pytest.mark.parametrize("username", ["rivera", "nobody"])
def test_guessing_is_delayed_whether_or_not_the_account_exists(client, teacher, username):
    statuses = [sign_in(client, username, "guess").status_code for _ in range(7)]
    assert statuses == [200] * 6 + [429]
    assert 0 < int(sign_in(client, username)["Retry-After"]) <= 15


def test_a_guesser_locks_out_neither_her_browser_nor_a_colleague(client, teacher, other_teacher):
    sign_in(client)
    client.post("/signout/")
    for _ in range(10):
        sign_in(Client(), password="guess")
    assert sign_in(Client()).status_code == 429
    assert sign_in(client).status_code == 302
    assert sign_in(Client(), "chen").status_code == 302


def test_a_colleagues_browser_gets_no_extra_guesses(client, teacher, other_teacher):
    sign_in(client, "chen")
    for _ in range(6):
        sign_in(Client(), password="guess")
    assert sign_in(client).status_code == 429


def test_trying_many_usernames_is_delayed_too(client, teacher, monkeypatch):
    monkeypatch.setattr(passwords, "PER_ADDRESS", replace(passwords.PER_ADDRESS, free_tries=3))
    sign_in(client)
    for number in range(passwords.PER_ADDRESS.free_tries + 1):
        sign_in(Client(), f"user{number}", "guess")
    assert sign_in(Client(), "another", "guess").status_code == 429
    assert sign_in(client).status_code == 302


def test_wrong_tries_hold_no_name_or_address_and_are_purged(client):
    sign_in(client, "typed-a-password", "guess")
    stored = str(list(Throttle.objects.values()))
    assert "typed" not in stored
    assert "127.0.0.1" not in stored
    housekeeping.purge()
    assert Throttle.objects.count() == 2
    Throttle.objects.update(expires_at=timezone.now())
    housekeeping.purge()
    assert not Throttle.objects.exists()


def test_one_ipv6_network_is_one_address(rf):
    def seen(address):
        return address_of(rf.get("/", REMOTE_ADDR=address))

    assert seen("2001:db8::1") == seen("2001:db8::2") != seen("2001:db8:0:1::1")
    assert seen("::ffff:192.0.2.1") == seen("192.0.2.1") == "192.0.2.1"


def test_the_page_offers_guests_and_setup_only_when_they_apply(client, make_teacher):
    page = client.get("/signin/").text
    assert "Play as a guest" in page
    assert "no teacher yet" in page
    make_teacher("first")
    School.objects.create(pk=1, guests_allowed=False)
    page = client.get("/signin/").text
    assert "Play as a guest" not in page
    assert "no teacher yet" not in page
