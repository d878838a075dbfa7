from urllib.parse import urljoin

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom.accounts.models import User
from classroom.classes import cards, urls
from classroom.classes.models import SchoolClass

pytestmark = pytest.mark.usefixtures("db")

OWNERS_ONLY = {"teachers/", "archive/", "delete/"}


@pytest.fixture
def hers(teacher, client_for):
    return client_for(teacher)


@pytest.fixture
def base(school_class):
    return f"/teach/classes/{school_class.pk}/"


@pytest.fixture
def her_page(base, student):
    return f"{base}students/{student.pk}/"


def suffixes(student_id):
    of_student = [f"students/{student_id}/{route.pattern}" for route in urls.of_a_student]
    return [str(r.pattern) for r in urls.of_a_class if "<" not in str(r.pattern)] + of_student


def statuses(client, url):
    return {client.get(url).status_code, client.post(url).status_code} - {405}


def test_only_its_teachers_reach_a_class(
    base, school_class, student, other_teacher, admin, guest, client_for
):
    outsiders = [client_for(user) for user in (other_teacher, admin, student, guest)]
    for suffix in suffixes(student.pk):
        assert all(statuses(client, base + suffix) == {404} for client in outsiders), suffix
        assert client_for(None).get(base + suffix).url.startswith("/signin/")
    school_class.teachers.add(other_teacher)
    refused = {s for s in suffixes(student.pk) if 404 in statuses(outsiders[0], base + s)}
    assert refused - {f"students/{student.pk}/reset-card/"} == OWNERS_ONLY


def test_junk_gives_no_server_error(hers, base, student, other_teacher):
    huge = "9" * 30
    assert statuses(hers, f"{base}students/{huge}/") == {404}
    assert statuses(hers, f"/teach/classes/{huge}/students/1/") == {404}
    fields = "name short_name level student from teacher other_class paste pick-name next open"
    for junk in ("\0", huge, "²"):
        data = dict.fromkeys(fields.split(), junk)
        for suffix in suffixes(student.pk):
            assert hers.post(base + suffix, data).status_code < 500
        assert hers.get(f"{base}cards/", data).status_code == 200


@pytest.mark.parametrize("page", ["", "cards/", "../", "../../school/students/"])
def test_queries_do_not_grow_with_students(admin, client_for, make_class, make_student, page):
    school_class, client, counts = make_class(admin), client_for(admin), []
    for name in ("<script>x</script> {{ y }}", "Li Wei", "Sam Lee"):
        make_student(school_class, name)
        url = urljoin(f"/teach/classes/{school_class.pk}/", page)
        with CaptureQueriesContext(connection) as queries:
            response = client.get(url)
        counts.append(len(queries))
        assert response.status_code == 200
        assert "<script>x" not in response.text
    assert len(set(counts)) == 1


def test_cards_warn_of_an_address_that_only_this_computer_has(hers, base, student, settings):
    settings.PUBLIC_URL = "http://localhost:8000"
    assert "--lan" in hers.get(f"{base}cards/").text
    settings.PUBLIC_URL = "http://192.0.2.1:8000"
    page = hers.get(f"{base}cards/").text
    assert "--lan" not in page
    assert f"http://192.0.2.1:8000{cards.card_path(student)}" in page


def test_settings_code_and_joining(hers, base, school_class):
    hers.post(f"{base}settings/", {"name": "4C", "level": 3, "time_zone": "Asia/Tokyo"})
    hers.post(f"{base}code/")
    hers.post(f"{base}joining/", {"open": "1"})
    saved = SchoolClass.objects.get(name="4C", level=3, time_zone="Asia/Tokyo", joining_open=True)
    assert saved.code != school_class.code


def test_archiving_stops_sign_ins_until_the_class_is_brought_back(hers, base, client, student):
    assert "deleted for good on" in hers.post(f"{base}archive/", follow=True).text
    assert client.get(cards.card_path(student)).status_code == 404
    hers.post(f"{base}unarchive/")
    assert client.get(cards.card_path(student)).status_code == 302


def test_a_co_teacher_is_added_and_can_leave_but_not_remove_the_owner(
    hers, base, school_class, teacher, other_teacher, student, client_for
):
    hers.post(f"{base}teachers/", {"teacher": student.pk})
    hers.post(f"{base}teachers/", {"teacher": other_teacher.pk})
    assert set(school_class.teachers.all()) == {teacher, other_teacher}
    for client in (hers, client_for(other_teacher)):
        assert client.post(f"{base}teachers/{teacher.pk}/remove/").status_code == 404
    client_for(other_teacher).post(f"{base}teachers/{other_teacher.pk}/remove/")
    assert list(school_class.teachers.all()) == [teacher]


def test_a_student_is_renamed_and_keeps_her_card(hers, her_page, student, classmate):
    fields = {"name": "Adaeze Okafor", "short_name": "Adaeze", "level": "3", "language": "ar"}
    assert "has this short name" in hers.post(her_page, fields | {"short_name": "jose"}).text
    hers.post(her_page, fields)
    assert cards.card_path(User.objects.get(**fields)) == cards.card_path(student)


def test_a_student_is_moved_only_to_a_class_of_the_same_teacher(
    hers, her_page, school_class, student, make_class, teacher, other_teacher, make_student
):
    theirs, second, third = make_class(other_teacher), *(make_class(teacher, n) for n in "AB")
    make_student(second, "Ada Byron")
    hers.post(f"{her_page}transfer/", {"other_class": theirs.pk})
    hers.post(f"{her_page}transfer/", {"other_class": second.pk})
    hers.post(f"{her_page}transfer/", {"other_class": third.pk, "move": ""})
    assert [student in c.students() for c in (school_class, theirs, third)] == [False, False, True]
    assert [s.short_name for s in second.students()] == ["Ada B.", "Ada O."]


def test_removing_and_restoring(hers, her_page, school_class, student):
    assert "Restore Ada Okafor" in hers.post(f"{her_page}remove/", follow=True).text
    assert "secret-pictures" not in hers.get(her_page).text
    assert hers.post(f"{her_page}reset-card/").status_code == 404
    hers.post(f"{her_page}restore/")
    assert list(school_class.students()) == [student]


def test_the_teacher_sees_and_clears_a_delay(hers, base, her_page, student):
    for _ in range(5):
        cards.wrong_pictures(student).charge()
    assert "Delayed by wrong pictures" in hers.get(base).text
    assert "Delayed by" not in hers.post(f"{her_page}clear-delay/", follow=True).text
    assert cards.are_her_pictures(student, cards.secret_pictures(student))


def test_a_reset_shows_the_new_card_alone(hers, her_page, student, classmate):
    page = hers.post(f"{her_page}reset-card/", follow=True).text
    assert cards.card_path(student) not in page
    assert cards.card_path(User.objects.get(pk=student.pk)) in page
    assert classmate.name not in page
