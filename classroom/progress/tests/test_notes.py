from datetime import timedelta

import pytest
from django.template import Context, Template
from django.urls import reverse
from django.utils import timezone

from classroom.progress.models import Note
from classroom.progress.notes import leave_note
from classroom.progress.tests.scripts import makewords_game, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def game(student):
    return makewords_game(student, "gem", "finish")


@pytest.fixture
def url(game):
    return reverse("progress:game", args=[game.pk])


def seen_by(user):
    return Template("{% load progress %}{% teacher_notes user %}").render(Context({"user": user}))


def test_only_the_player_sees_a_note_with_a_link_to_her_game(hers, url, game, student, classmate):
    assert seen_by(student).strip() == ""
    hers.post(url, {"comment": "Look for <b>green\x00</b>", "sticker": "star"})
    for part in ("Look for &lt;b&gt;green&lt;/b&gt;", "⭐", "Well done!", f"/games/{game.pk}/"):
        assert part in seen_by(student)
    assert seen_by(classmate).strip() == ""


def test_a_note_is_replaced_and_removed_but_never_a_colleague_s(
    hers, url, game, teacher, other_teacher
):
    leave_note(game, other_teacher, "From me too", "")
    hers.post(url, {"comment": "First"})
    page = hers.post(url, {"comment": "Second"}, follow=True)
    assert Note.objects.get(teacher=teacher).comment == "Second"
    assert "Mr Chen : From me too" in text_of(page)
    assert page.context["form"]["comment"].value() == "Second"
    hers.post(url, {"comment": " ", "sticker": ""})
    assert Note.objects.get().teacher == other_teacher


def test_a_refused_note_keeps_what_was_typed(hers, url):
    page = hers.post(url, {"comment": "x" * 501, "sticker": "skull"})
    for part in ("500 characters. This has 501.", "Choose one of these stickers.", "x" * 501):
        assert part in page.text
    assert not Note.objects.exists()


def test_old_notes_leave_her_home(game, student, teacher):
    leave_note(game, teacher, "Long ago", "")
    Note.objects.update(written_at=timezone.now() - timedelta(days=31))
    assert seen_by(student).strip() == ""
