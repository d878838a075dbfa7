from datetime import timedelta

import pytest
from django.template import Context, Template
from django.urls import reverse
from django.utils import timezone

from classroom.classes.access import teacher_ids_of
from classroom.wordrequests.actions import MOST_WAITING
from classroom.wordrequests.models import WordRequest
from classroom.wordrequests.queries import waiting_for
from dictionary.lexicon import Lexicon
from dictionary.models import Dictionary, WordRule
from dictionary.words.rules import remove_rule, set_ruling
from games.models import Game

pytestmark = pytest.mark.usefixtures("db")


@pytest.fixture
def english():
    return Dictionary.objects.english()


def game_with(player, word, verdict="not_a_word", **options):
    game = Game.objects.create(
        player=player, kind="makewords", state={}, puzzle={}, options=options
    )
    game.moves.create(number=1, move_id="m1", verdict=verdict, detail={"word": word})
    return game


@pytest.fixture
def ask(client_for):
    def send(player, word, game=None):
        url = reverse("wordrequests:ask", args=[(game or game_with(player, word)).pk])
        return client_for(player).post(url, {"word": word}, headers={"HX-Request": "true"})

    return send


@pytest.fixture
def answer(client_for, english):
    def send(teacher, word, choice):
        fields = {"dictionary": english.pk, "word": word, "answer": choice}
        return client_for(teacher).post(reverse("wordrequests:answer"), fields, follow=True)

    return send


def home_panel(student):
    template = Template("{% load wordrequests %}{% word_answers user %}")
    return template.render(Context({"user": student})).strip()


def counts_for(student, word):
    return word in Lexicon(Dictionary.objects.english(), teacher_ids_of(student)).look_up([word])


def test_the_queue_groups_a_word_with_all_who_asked(ask, client_for, teacher, student, classmate):
    assert "Sent to your teacher" in ask(student, "yeeted").text
    ask(student, "yeeted")
    ask(classmate, "yeeted")
    response = client_for(teacher).get(reverse("wordrequests:queue"))
    [word] = response.context["page"]
    assert (word.text, word.students) == ("yeeted", [student, classmate])
    assert home_panel(student) == ""


def test_allowing_answers_everyone_and_makes_it_count(ask, answer, teacher, student, classmate):
    ask(student, "yeeted")
    ask(classmate, "yeeted")
    assert not counts_for(student, "yeeted")
    assert "No words are waiting" in answer(teacher, "yeeted", "allow").text
    assert counts_for(student, "yeeted")
    assert "It counts in new games" in home_panel(classmate)
    assert "It counts in your next game" in ask(student, "yeeted").text


def test_declining_tells_the_student_and_is_not_asked_again(ask, answer, teacher, student):
    ask(student, "mrgc")
    answer(teacher, "mrgc", "decline")
    assert "does not count" in home_panel(student)
    assert "does not count" in ask(student, "mrgc").text
    assert "already been answered" in answer(teacher, "mrgc", "allow").text
    assert not WordRule.objects.exists()
    WordRequest.objects.update(answered_at=timezone.now() - timedelta(days=15))
    assert home_panel(student) == ""


def test_rules_made_elsewhere_answer_too(ask, english, teacher, other_teacher, student):
    ask(student, "yeeted")
    set_ruling(english, other_teacher.pk, "yeeted", "allow")
    assert waiting_for(teacher).count() == 1
    set_ruling(english, teacher.pk, "yeeted", "allow")
    assert not waiting_for(teacher).exists()
    assert "It counts in new games" in home_panel(student)
    set_ruling(english, None, "yeeted", "block")
    remove_rule(english, teacher.pk, "yeeted")
    assert not waiting_for(teacher).exists()
    assert home_panel(student) == ""


@pytest.mark.parametrize("word", ["other", "", "\x00", "x" * 500, "<b>"])
def test_only_a_word_refused_in_this_game_can_be_sent(ask, student, word):
    assert "cannot be sent" in ask(student, word, game_with(student, "mrgc")).text
    assert not WordRequest.objects.exists()


def test_a_word_refused_for_another_reason_cannot_be_sent(ask, student):
    ask(student, "greet", game_with(student, "greet", verdict="invalid_letters"))
    assert not WordRequest.objects.exists()


def test_only_a_student_asks_and_only_about_her_own_game(ask, student, classmate, guest):
    assert ask(classmate, "mrgc", game_with(student, "mrgc")).status_code == 404
    assert ask(guest, "mrgc").status_code == 404


def test_only_her_teachers_see_and_answer(ask, answer, school_class, other_teacher, student):
    ask(student, "yeeted")
    assert not waiting_for(other_teacher).exists()
    answer(other_teacher, "yeeted", "allow")
    assert answer(student, "yeeted", "allow").status_code == 404
    assert not WordRule.objects.exists()
    school_class.teachers.add(other_teacher)
    assert waiting_for(other_teacher).count() == 1
    school_class.enrolments.update(removed_at=timezone.now())
    assert not waiting_for(other_teacher).exists()


def test_a_request_keeps_its_games_dictionary(ask, student):
    spanish = Dictionary.objects.create(name="Spanish", language="es", ready=True)
    game = game_with(student, "ñandú", dictionary=str(spanish.pk))
    ask(student, "ñandú", game)
    assert WordRequest.objects.get().dictionary == spanish
    spanish.delete()
    assert "cannot be sent" in ask(student, "ñandú", game).text


def test_one_student_cannot_flood_the_queue(ask, teacher, student):
    replies = [ask(student, "q" * length).text for length in range(2, MOST_WAITING + 3)]
    assert "Wait for your teacher" in replies[-1]
    assert waiting_for(teacher).count() == MOST_WAITING


def test_the_queue_takes_the_same_queries_for_any_length(
    ask, client_for, teacher, student, django_assert_max_num_queries
):
    for length in range(2, 12):
        ask(student, "q" * length)
    client = client_for(teacher)
    with django_assert_max_num_queries(5):
        client.get(reverse("wordrequests:queue"))
