from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.progress.tests.scripts import assign, makewords_game, text_of
from classroom.wordrequests.models import WordRequest
from dictionary.models import Dictionary

pytestmark = pytest.mark.django_db
URL = "/teach/"


def hours(count):
    return timezone.now() + timedelta(hours=count)


def test_first_steps_are_ticked_from_what_she_has_really_done(
    hers, teacher, make_class, make_student, make_list, client_for
):
    def progress():
        context = hers.get(URL).context
        return context["steps_done"], context["next_step"].action

    make_student(make_class(teacher, "Made up", is_demo=True), "Nobody")
    assert progress() == (0, "Make a class")
    school_class = make_class(teacher)
    assert progress() == (0, "Add your students")
    student = make_student(school_class, "Ada")
    assert progress() == (1, "Print the cards")
    client_for(student)
    assert progress() == (2, "See the lists")
    make_list(teacher)
    assert progress() == (3, "Assign a game")
    work = assign(school_class, "makewords")
    assert progress() == (4, "Open the live view")
    makewords_game(student, "gem", assignment=work)
    assert progress() == (5, "Open the report")

    report = reverse("progress:report", args=[work.pk])
    assert f'name="next" value="{report}"' in hers.get(URL).text
    assert hers.post(reverse("progress:close_guide"), {"next": report}).url == report
    assert hers.get(URL).context["steps"] == []


def test_she_can_put_the_steps_away(hers, client_for, other_teacher):
    page = hers.post(reverse("progress:close_guide"), follow=True)
    assert "You have no class at the moment" in text_of(page)
    assert "six steps" in client_for(other_teacher).get(URL).text


def test_due_work_names_who_has_not_started(hers, school_class, student, classmate):
    soon = assign(school_class, "makewords", title="Soon", due_at=hours(24))
    makewords_game(student, "gem", assignment=soon)
    assign(school_class, "memory", title="Overdue", due_at=hours(-24), chosen=[student])
    for fields in (
        {},
        {"due_at": hours(72)},
        {"due_at": hours(-200)},
        {"due_at": hours(24), "opens_at": hours(1)},
        {"due_at": hours(24), "closed_at": hours(-1)},
    ):
        assign(school_class, "memory", **fields)
    page = hers.get(URL)
    due = [(w.assignment.title, w.not_started, w.given, w.is_overdue) for w in page.context["due"]]
    assert due == [("Overdue", [student], 1, True), ("Soon", [classmate], 2, False)]
    assert "1 of 2 not started: José Núñez" in text_of(page)


def test_stuck_students_are_those_with_the_work_still_to_do(hers, school_class, pupils):
    ann, ben, cy, di, eve = pupils
    work = assign(school_class, "makewords")
    stalled = makewords_game(ann, "gem", assignment=work, now=hours(-1))
    makewords_game(ben, "gem", assignment=work)
    makewords_game(cy, "finish", assignment=work)
    makewords_game(cy, "gem", assignment=work, now=hours(-1))
    makewords_game(di, "gem", now=hours(-1))
    makewords_game(eve, "gem", assignment=work, now=hours(-1))
    eve.enrolments.update(removed_at=hours(0))
    assert hers.get(URL).context["stuck"] == [stalled]
    work.paused = True
    work.save()
    assert "Nothing needs your attention" in hers.get(URL).text


def test_waiting_words_are_counted_once(hers, client_for, other_teacher, student, classmate):
    for asker, text in ((student, "yeet"), (classmate, "yeet"), (student, "grem")):
        WordRequest.objects.create(
            student=asker, text=text, dictionary=Dictionary.objects.english()
        )
    assert "2 words waiting for your decision" in text_of(hers.get(URL))
    assert "yeet" not in client_for(other_teacher).get(URL).text
    assert client_for(student).get(URL).status_code == 404


def test_the_next_step_moves_on_before_any_child_has_signed_in(hers, student, word_list):
    assert hers.get(URL).context["next_step"].action == "Assign a game"
