import pytest
from django.urls import reverse

from classroom.progress.tests.scripts import assign, at, makewords_game, memory_game, text_of

pytestmark = pytest.mark.django_db
URL = "/teach/games/"


def shown(client, **query):
    return client.get(URL, query).context["games"]


def test_games_are_newest_first_and_paged(hers, student, school_class):
    games = [memory_game(student, started_at=at(9, 1, minute)) for minute in range(31)]
    work = assign(school_class, "makewords", title="Week 3")
    latest = makewords_game(student, "gem", "finish", assignment=work, started_at=at(10))
    assert shown(hers) + shown(hers, page=2) == [latest, *reversed(games)]
    row = "Ada Okafor MakeWords · EMERGENCY Assigned: Week 3 1 of 3 words, 2 points 10 Jan 2026"
    assert row in text_of(hers.get(URL))


def test_filters_by_class_student_and_game(
    hers, teacher, school_class, student, classmate, make_class, make_student
):
    elsewhere = memory_game(make_student(make_class(teacher, "5C"), "Zoe"), started_at=at(4))
    words, cards = makewords_game(student, started_at=at(3)), memory_game(student, started_at=at(2))
    his = memory_game(classmate, started_at=at(1))
    assert shown(hers) == [elsewhere, words, cards, his]
    assert shown(hers, **{"class": school_class.pk}) == [words, cards, his]
    assert shown(hers, student=student.pk) == [words, cards]
    assert shown(hers, **{"class": school_class.pk, "game": "memory"}) == [cards, his]


def test_a_day_is_the_class_s_day(hers, student):
    memory_game(student, started_at=at(9, 7, 59, 59))
    first = memory_game(student, started_at=at(9, 8))
    last = memory_game(student, started_at=at(10, 7, 59, 59))
    memory_game(student, started_at=at(10, 8))
    hers.cookies["timezone"] = "Asia/Tokyo"
    assert shown(hers, **{"from": "2026-01-09", "to": "2026-01-09"}) == [last, first]


def test_each_teacher_sees_her_own_and_the_admin_also_guests(
    client_for, teacher, other_teacher, admin, student, guest
):
    own, visitors = memory_game(student), makewords_game(guest, "gem")
    memory_game(teacher, trial=True)
    assert shown(client_for(teacher)) == [own]
    assert shown(client_for(other_teacher)) == []
    assert shown(client_for(admin)) == shown(client_for(admin), **{"class": "guests"}) == [visitors]
    sheet = text_of(client_for(admin).get(reverse("progress:game", args=[visitors.pk])))
    assert "Guest In progress" in sheet
    assert "Save the note" not in sheet
    assert client_for(student).get(URL).status_code == 404


def test_a_colleague_s_class_and_student_are_no_choice(
    client_for, other_teacher, school_class, student
):
    memory_game(student)
    for query in ({"class": school_class.pk}, {"student": student.pk}, {"class": "guests"}):
        page = client_for(other_teacher).get(URL, query)
        assert page.context["games"] == []
        assert "Ada" not in page.text


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"class": "9" * 40}, "Choose one of your classes."),
        ({"student": "a\x00"}, "Choose a student of this class."),
        ({"game": "chess"}, "Choose one of these games."),
        ({"from": "soon\x00"}, "Write the date as year-month-day"),
        ({"from": "0001-01-01"}, "between the years 2000 and 2999"),
        ({"to": "9999-12-31"}, "between the years 2000 and 2999"),
        ({"from": "2026-02-01", "to": "2026-01-01"}, "before the “From” date"),
        ({"page": "-" + "9" * 40}, "1 game, newest first"),
        ({"game": "makewords"}, "No game fits these choices"),
    ],
)
def test_junk_gets_a_message(hers, student, query, message):
    memory_game(student)
    assert message in text_of(hers.get(URL, query))
