from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.accounts import audit
from classroom.accounts.models import AuditEntry, School, User
from classroom.assignments.models import Assignment
from classroom.classes import cards, enrolling, housekeeping, managing
from classroom.classes.models import SchoolClass
from classroom.progress.models import Note
from games.models import Activity, Game

pytestmark = pytest.mark.usefixtures("db")

CONFIRM = {"confirm": "on"}


def play(student, title, school_class=None):
    """A game with a move and a comment; with a class, an assigned one."""
    activity = school_class and Activity.objects.create(kind="makewords")
    if school_class:
        assignment = Assignment.objects.create(school_class=school_class, activity=activity)
        assignment.chosen.add(student)
    game = Game.objects.create(player=student, activity=activity, title=title, state={}, puzzle={})
    game.moves.create(number=1, move_id="m", verdict="accepted", detail={"word": f"{title}-word"})
    author = User.objects.teachers().first()
    Note.objects.create(game=game, teacher=author, comment=f"{title}-comment")


@pytest.fixture
def second_class(school_class, student, classmate, make_class, other_teacher):
    """A colleague's class that the student is in too."""
    second = make_class(other_teacher, "Chess club")
    enrolling.enrol(student, second)
    play(student, "free")
    play(student, "ours", school_class)
    play(student, "theirs", second)
    play(classmate, "classmate")
    return second


@pytest.fixture
def her_page(school_class, student):
    return f"/teach/classes/{school_class.pk}/students/{student.pk}/"


def test_a_teachers_export_leaves_out_other_classes_and_all_secrets(
    second_class, her_page, teacher, student, client_for
):
    cards.wrong_pictures(student).charge()
    response = client_for(teacher).post(f"{her_page}export/")
    export = response.json()
    assert export["student"]["name"] == "Ada Okafor"
    assert [game["title"] for game in export["records"]["games.game"]].count("ours") == 1
    assert len(export["records"]["assignments.assignment_chosen"]) == 1
    assert export["records"]["accounts.throttle"][0]["failures"] == 1
    for held in ("free-word", "free-comment", "ours-word", "ours-comment"):
        assert held in response.text
    secrets = (student.password, student.username, second_class.code, "digest")
    for absent in ("theirs", "Chess", "classmate", "José", *secrets):
        assert absent not in response.text
    assert AuditEntry.objects.get().student == student


def test_the_admins_export_is_whole(second_class, admin, teacher, student, client_for):
    url = f"/teach/school/students/{student.pk}/export/"
    text = client_for(admin).post(url).text
    assert all(held in text for held in ("theirs-word", "theirs-comment", "ours-word", "Chess"))
    assert "classmate" not in text
    assert client_for(teacher).post(url).status_code == 404
    assert client_for(admin).post(f"/teach/school/students/{teacher.pk}/export/").status_code == 404


def test_deleting_needs_a_confirmation_and_leaves_no_name_in_the_log(
    her_page, teacher, admin, student, client_for
):
    play(student, "free")
    hers, log = client_for(teacher), "/teach/school/log/"
    audit.record(teacher, "Exported a student", student)
    assert "Nothing was deleted" in hers.post(f"{her_page}delete/").text
    assert "Okafor" in client_for(admin).get(log).text
    hers.post(f"{her_page}delete/", CONFIRM)
    assert not Game.objects.exists()
    assert "Okafor" not in str([*AuditEntry.objects.values(), *User.objects.values()])
    assert client_for(admin).get(log).text.count(f"Student {student.pk}") == 2


def test_only_the_admin_deletes_a_student_of_two_classes(
    second_class, her_page, teacher, admin, student, client_for
):
    assert client_for(teacher).post(f"{her_page}delete/", CONFIRM).status_code == 404
    enrolling.remove(second_class.enrolments.get())  # which still keeps her history
    assert client_for(teacher).post(f"{her_page}delete/", CONFIRM).status_code == 404
    url = f"/teach/school/students/{student.pk}/delete/"
    found = client_for(admin).get("/teach/school/students/", {"q": "okaf"}).text
    assert url in found
    assert "José" not in found
    client_for(admin).post(url, CONFIRM)
    assert [game.title for game in Game.objects.all()] == ["classmate"]


def test_a_class_takes_its_games_and_those_in_no_other_class(
    second_class, school_class, teacher, student, client_for
):
    url = f"/teach/classes/{school_class.pk}/delete/"
    assert "1 student<" in client_for(teacher).post(url).text
    client_for(teacher).post(url, CONFIRM)
    assert list(User.objects.filter(role="student")) == [student]
    assert {game.title for game in Game.objects.all()} == {"free", "theirs"}
    assert Activity.objects.count() == 1
    assert AuditEntry.objects.get().action == "Deleted a class"


@pytest.mark.parametrize(("days", "left"), [(30, "active recent"), (None, "active recent stale")])
def test_the_purge_takes_only_classes_archived_for_too_long(make_class, teacher, days, left):
    School.objects.create(pk=1, retention_days=days)
    make_class(teacher, "active", created_at=timezone.now() - timedelta(days=999))
    managing.archive(make_class(teacher, "recent"))
    make_class(teacher, "stale", archived_at=timezone.now() - timedelta(days=31))
    housekeeping.purge()
    assert [c.name for c in SchoolClass.objects.all()] == left.split()
    assert AuditEntry.objects.filter(actor=None).count() == bool(days)


def test_anyone_can_read_what_is_stored_and_for_how_long(client):
    assert "deleted 365 days after" in client.get("/privacy/").text
