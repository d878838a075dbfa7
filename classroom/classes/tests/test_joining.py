from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from classroom.accounts.models import Throttle
from classroom.classes import cards, codes
from classroom.classes.tests.steps import signed_in_as, tap_pictures, type_code
from games.tests.racing import at_once


def test_code_name_and_pictures_lead_to_the_page_that_was_asked_for(
    db, client, school_class, student, classmate
):
    typed = f" {school_class.code[:3]}-{school_class.code[3:]} ".lower()
    names = client.get(type_code(client, typed, next="/play/?list=3").url).text
    assert "José" in names
    assert "Okafor" not in names
    assert school_class.code not in names
    link = f"/signin/names/{student.pk}/?next=/play/%3Flist%3D3"
    assert link in names
    assert 'name="next" value="/play/?list=3"' in client.get(link).text
    assert tap_pictures(client, student, next="/play/?list=3").url == "/play/?list=3"
    assert signed_in_as(client) == student.pk


def test_the_projectors_code_redirects_at_once_and_signs_a_teacher_out(
    db, school_class, teacher, client_for
):
    client = client_for(teacher)
    assert client.get(f"/join/{school_class.code}/").url == "/signin/names/"
    assert signed_in_as(client) is None
    assert client.get("/signin/names/").status_code == 200


def test_without_script_each_tap_carries_those_before_it(db, client, school_class, student):
    type_code(client, school_class.code)
    page = client.post(f"/signin/names/{student.pk}/", {"picture": ["key", "junk", "key"]}).text
    assert page.count('type="hidden" name="picture"') == 1
    assert not Throttle.objects.exists()


def test_names_need_the_current_code_of_that_class(
    db, client, school_class, student, make_class, teacher
):
    assert tap_pictures(client, student).url == "/signin/"
    client.cookies["class_code"] = school_class.code
    assert client.get("/signin/names/").url == "/signin/"
    type_code(client, make_class(teacher, "5A").code)
    assert tap_pictures(client, student).status_code == 404
    old = school_class.code
    type_code(client, old)
    codes.change_code(school_class)
    assert client.get("/signin/names/").url == "/signin/"
    assert "No class has this code" in type_code(client, old).text


def test_wrong_pictures_bring_growing_delays_that_spare_her_card_and_her_classmates(
    db, client, school_class, student, classmate
):
    type_code(client, school_class.code)
    for _ in range(4):
        assert "not your pictures" in tap_pictures(client, student, right=False).text
    for seconds in (15, 30, 60):
        Throttle.objects.update(delayed_until=timezone.now())
        tap_pictures(client, student, right=False)
        assert seconds - 10 < int(tap_pictures(client, student)["Retry-After"]) <= seconds
    assert signed_in_as(client) is None
    assert tap_pictures(client, classmate).status_code == 302
    assert client.get(cards.card_path(student)).status_code == 302


def test_wrong_tries_are_forgotten_after_a_day(db, client, school_class, student):
    type_code(client, school_class.code)
    tap_pictures(client, student, right=False)
    Throttle.objects.update(failures=30, expires_at=timezone.now() - timedelta(seconds=1))
    tap_pictures(client, student, right=False)
    assert Throttle.objects.get().failures == 1


def test_guesses_sent_at_once_all_count(committed_db, school_class, student):
    clients = [Client() for _ in range(10)]
    for client in clients:
        type_code(client, school_class.code)
    statuses = at_once(lambda client: tap_pictures(client, student, False).status_code, clients)
    assert sorted(statuses) == [200] * 5 + [429] * 5


def test_thirty_children_behind_one_address_get_in_while_they_mistype(
    committed_db, school_class, make_student
):
    students = [make_student(school_class, f"Child{number}") for number in range(30)]

    def sign_in(student):
        client = Client()
        for _ in range(student.pk % 4):
            type_code(client, school_class.code[:-1])
        type_code(client, school_class.code)
        for _ in range(student.pk % 3):
            tap_pictures(client, student, right=False)
        tap_pictures(client, student)
        return signed_in_as(client)

    assert at_once(sign_in, students) == [student.pk for student in students]


def test_a_free_try_delays_no_one_whose_clock_was_read_before_it(db, client, school_class, student):
    def seen_as_later():
        Throttle.objects.update(delayed_until=timezone.now() + timedelta(minutes=1))

    type_code(Client(), school_class.code[:-1])
    seen_as_later()
    assert type_code(client, school_class.code).status_code == 302
    tap_pictures(client, student, right=False)
    seen_as_later()
    assert tap_pictures(client, student).status_code == 302


def test_a_child_who_guesses_codes_delays_only_her_own_browser(db, client, school_class):
    statuses = [type_code(client, "CCCCCCC").status_code for _ in range(11)]
    assert statuses == [200] * 9 + [429] * 2
    assert type_code(client, school_class.code).status_code == 429
    assert type_code(Client(), school_class.code).status_code == 302


def test_a_script_that_guesses_codes_learns_nothing_and_locks_out_no_class_at_work(
    db, rf, school_class, make_class, teacher
):
    unused = make_class(teacher, "5A")
    type_code(Client(), school_class.code)
    for number in range(codes.PER_ADDRESS.free_tries + 1):
        assert codes.class_with_code(rf.get("/"), f"C{number}") is None
    assert Client().get(f"/join/{unused.code}/").status_code == 429
    assert type_code(Client(), school_class.code).status_code == 302
    assert type_code(Client(REMOTE_ADDR="192.0.2.9"), unused.code).status_code == 302


@pytest.fixture
def joiner(db, client, school_class):
    school_class.joining_open = True
    school_class.save()
    type_code(client, school_class.code)
    return client


def test_a_student_adds_herself_and_sees_her_pictures_once(joiner, school_class):
    welcome = joiner.post("/signin/new/", {"name": "Li Wei", "next": "/play/"}).url
    student = school_class.students().get(short_name="Li")
    assert signed_in_as(joiner) == student.pk
    page = joiner.get(welcome).text
    assert all(picture.emoji in page for picture in cards.secret_pictures(student))
    assert joiner.get(welcome).url == "/play/"


@pytest.mark.parametrize(
    ("name", "message"),
    [("ada okafor", "has that name"), ("123", "in letters"), ("shit head", "Ask your teacher")],
)
def test_some_names_cannot_join(joiner, student, school_class, name, message):
    assert message in joiner.post("/signin/new/", {"name": name}).text
    assert signed_in_as(joiner) is None
    assert list(school_class.students()) == [student]


def test_nobody_joins_once_joining_is_closed(joiner, school_class):
    school_class.joining_open = False
    school_class.save()
    assert "Joining is closed" in joiner.post("/signin/new/", {"name": "Li Wei"}).text
    assert not school_class.students().exists()
