import pytest
from django.test import Client
from django.utils import timezone

from classroom.accounts import housekeeping, invitations
from classroom.accounts.models import Invitation, User
from games.tests.racing import at_once

NEW_PASSWORD = "plum-river-kite"


def fields(username="okoye", password=NEW_PASSWORD, again=None):
    return {
        "name": "Ms Okoye",
        "username": username,
        "password": password,
        "password_again": again or password,
    }


def test_the_first_teacher_is_the_admin_and_her_link_works_once(db, client, make_teacher):
    make_teacher("made-up", is_demo=True)
    earlier, path = invitations.first_teacher_path(), invitations.first_teacher_path()
    assert path.split("/")[2] not in str(list(Invitation.objects.values()))
    assert client.get(earlier).status_code == 200
    assert client.post(path, fields()).url == "/teach/"
    admin = User.objects.get(username="okoye")
    assert (admin.is_admin, admin.name) == (True, "Ms Okoye")
    assert admin.check_password(NEW_PASSWORD)
    assert invitations.first_teacher_path() is None
    for used in (path, earlier):
        assert Client().post(used, fields("second")).status_code == 404


def test_people_who_race_make_one_admin(committed_db):
    paths = [invitations.first_teacher_path() for _ in range(3)] * 2

    def claim(number):
        return Client().post(paths[number], fields(f"teacher{number}")).status_code

    assert sorted(at_once(claim, range(6))) == [302] + [404] * 5
    assert User.objects.count() == 1


def test_an_invited_teacher_is_no_admin(db, client, admin):
    path = invitations.new_teacher_path("Ms Okoye")
    assert 'value="Ms Okoye"' in client.get(path).text
    client.post(path, fields() | {"is_admin": "on"})
    assert not User.objects.get(username="okoye").is_admin
    assert client.get(path).status_code == 404


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (fields("HEAD"), "Another teacher has this username"),
        (fields("student:1"), "Use letters and numbers, with no spaces"),
        (fields(password="short"), "too short"),
        (fields(again="something-else"), "passwords differ"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_link(db, client, admin, typed, message):
    path = invitations.new_teacher_path("")
    assert message in client.post(path, typed).text
    assert client.post(path, fields()).status_code == 302


def test_a_password_link_replaces_the_last_and_ends_her_sign_ins(db, client, teacher, client_for):
    elsewhere = client_for(teacher)
    replaced, path = (invitations.new_password_path(teacher) for _ in range(2))
    assert client.get(replaced).status_code == 404
    assert client.post(path, fields()).url == "/teach/"
    assert User.objects.get().check_password(NEW_PASSWORD)
    assert elsewhere.get("/teach/account/").url.startswith("/signin/")


def test_an_old_link_is_refused_and_purged(db, client):
    path = invitations.new_teacher_path("")
    Invitation.objects.update(expires_at=timezone.now())
    assert client.get(path).status_code == 404
    housekeeping.purge()
    assert not Invitation.objects.exists()
