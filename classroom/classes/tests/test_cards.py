import uuid

import emoji
import pytest
from django.utils import timezone

from classroom.accounts.models import User
from classroom.classes import cards, enrolling
from classroom.classes.tests.steps import signed_in_as
from games.models import Game

pytestmark = pytest.mark.usefixtures("db")


def test_there_are_twenty_pictures_that_old_devices_can_draw():
    assert len({picture.emoji for picture in cards.PICTURES}) == 20
    assert all(emoji.version(picture.emoji) <= 12 for picture in cards.PICTURES)


def test_printed_cards_keep_working(settings):
    settings.CARD_KEY = "a key"
    student = User(pk=7, username="student:1", password="!salt")
    assert cards.card_path(student) == "/c/7-c9ddabf374e2806dd6c7fa61/"
    assert [picture.slug for picture in cards.secret_pictures(student)] == [
        "grapes",
        "pizza",
        "cactus",
    ]


def test_secrets_follow_the_card_key_and_not_the_secret_key(student, settings):
    card = cards.card_path(student), cards.secret_pictures(student)
    settings.SECRET_KEY = "another"
    assert (cards.card_path(student), cards.secret_pictures(student)) == card
    settings.CARD_KEY = "another"
    assert cards.card_path(student) != card[0]


def test_a_card_redirects_at_once_into_a_fresh_session(student, teacher, client_for):
    client = client_for(teacher)
    session = client.session
    session["draft"] = "the teacher's"
    session.save()
    assert client.get(cards.card_path(student)).url == "/home/"
    assert signed_in_as(client) == student.pk
    assert "draft" not in client.session
    assert not session.exists(session.session_key)
    assert client.get("/teach/classes/").status_code == 404


def test_forged_cards_are_refused(client, student, classmate, teacher):
    signature = cards.card_path(student).split("-")[1]
    forged = [f"/c/{number}-{signature}" for number in (classmate.pk, f"0{student.pk}", "9" * 18)]
    for path in [*forged, cards.card_path(teacher), "/c/é%00/"]:
        assert client.get(path).status_code == 404
    assert signed_in_as(client) is None


def test_a_reset_ends_her_sign_ins_and_replaces_both_secrets(client, student):
    path, pictures = cards.card_path(student), cards.secret_pictures(student)
    client.get(path)
    cards.reset_card(student)
    assert client.get("/home/").url.startswith("/signin/")
    assert client.get(path).status_code == 404
    assert cards.secret_pictures(student) != pictures
    assert client.get(cards.card_path(student)).status_code == 302


def test_a_card_works_only_while_she_is_in_a_class(client, student, school_class):
    path = cards.card_path(student)
    enrolling.remove(student.enrolments.get())
    assert client.get(path).status_code == 404
    enrolling.enrol(student, school_class)
    assert client.get(path).status_code == 302
    school_class.archived_at = timezone.now()
    school_class.save()
    assert client.get(path).status_code == 404


def test_a_card_leads_to_the_assignment_that_was_waiting(client, student, classmate):
    link = f"/a/{uuid.uuid4()}/"
    client.get(link, follow=True)
    assert client.get(cards.card_path(student)).url == link
    assert client.get(cards.card_path(classmate)).url == "/home/"


def test_a_waiting_game_is_only_for_its_player(client, student, classmate):
    board = f"/games/{Game.objects.create(player=student, state={}, puzzle={}).pk}/"
    for waiting, user, landing in [
        (board, student, board),
        (board, classmate, "/home/"),
        ("/teach/classes/", student, "/home/"),
    ]:
        client.get("/signin/", {"next": waiting})
        assert client.get(cards.card_path(user)).url == landing
