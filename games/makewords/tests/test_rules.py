from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dictionary.models import Word
from games import boards
from games.makewords import rules
from games.makewords.game import result
from games.makewords.view import stars_for
from games.records import puzzle_of, state_of
from games.tests.playing import new_game, play

pytestmark = pytest.mark.django_db


@pytest.fixture
def game(guest):
    return new_game(guest, "makewords", root="EMERGENCY", level=3)


def test_the_verdicts_on_emergency(game):
    outcomes = [play(game, word=w) for w in ("germ", " Germ ", "emergency", "greet", "mrgc", "e")]
    assert [(each.verdict, each.points) for each in outcomes] == [
        ("accepted", 4),
        ("already_found", 0),
        ("root_word", 0),
        ("invalid_letters", 0),
        ("not_a_word", 0),
        ("too_short", 0),
    ]
    assert outcomes[3].detail["letters"] == "t"
    assert (game.score, game.mistakes) == (4, 5)


def test_a_letter_used_too_often_is_named(game):
    assert play(game, word="merry").detail["letters"] == "r"


def test_both_spellings_count(guest):
    game = new_game(guest, "makewords", root="watercolour")
    assert [play(game, word=word).points for word in ("color", "colour")] == [8, 16]


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("4", "too_short"),
        ("two words", "invalid_letters"),
        ("🙂🙂", "invalid_letters"),
        ("", "malformed"),
        ("  ", "malformed"),
        ("e" * 41, "malformed"),
        ("ｇｅｒｍ", "accepted"),
        ("ge\x00rm", "accepted"),
        *[(word, "invalid_letters") for word in ("class", "grape", "black", "fire")],
    ],
)
def test_odd_entries(game, typed, verdict):
    assert play(game, word=typed).verdict == verdict


@pytest.mark.parametrize("typed", ["shit", "Fuck", "shit happens", "f.u.c.k"])
def test_a_blocked_word_is_masked_but_recorded(guest, typed):
    game = new_game(guest, "makewords", root="something")
    outcome = play(game, word=typed)
    assert (outcome.verdict, outcome.points, outcome.detail["typed"]) == ("not_allowed", 0, typed)
    assert typed.lower() not in boards.everything(game).lower()


def test_a_quiet_word_scores_but_is_no_target_and_stays_off_the_projector(guest):
    for public in (False, True):
        game = new_game(guest, "makewords", root="classroom", level=3, public=public)
        assert play(game, word="ass").points == 2
        play(game, word="crassm")
        assert game.reached == 0
        lines = [line.text for line in boards.view_of(game).lines]
        assert lines == (["•••", "•••"] if public else ["crassm", "ass"])


def test_a_near_miss_is_recorded_without_giving_the_word_away(game):
    assert play(game, word="enrgy").detail["close_to"] == "energy"
    html = boards.everything(game)
    assert "Close! Check the spelling" in html
    assert "energy" not in html
    play(game, word="energy")
    assert "close_to" not in play(game, word="enrgy").detail


def test_a_hint_gives_a_meaning_and_first_letter_until_the_word_is_found(game):
    word = play(game, action="hint").detail["word"]
    (hint,) = boards.view_of(game).hints
    assert (hint.first, hint.length) == (word[0], len(word))
    assert hint.meaning == Word.objects.get(text=word).meaning
    assert play(game, action="hint").detail["word"] != word
    play(game, word=word)
    assert (game.hints, len(boards.view_of(game).hints)) == (2, 1)


def test_found_and_missed_are_the_level_words(game):
    for word in ("green", "cyme", "me"):
        play(game, word=word)
    assert boards.view_of(game).missed == []
    play(game, action="finish")
    missed = {word.text for word in boards.view_of(game).missed}
    assert missed | {"green", "me"} == puzzle_of(game).target_words
    assert not missed & {"green", "me", "cyme"}
    assert (game.reached, game.score) == (2, 8 + 4 + 1)


def test_stars_come_by_thirds():
    assert [stars_for(found, 12) for found in (0, 3, 4, 8, 11, 12, 30)] == [0, 0, 1, 2, 2, 3, 3]


@settings(max_examples=40)
@given(st.lists(st.text("emrgncyt", min_size=1, max_size=5), max_size=40))
def test_the_score_agrees_with_a_plain_reference(game, entries):
    puzzle, state = puzzle_of(game), state_of(game)
    entries += ["germ", "me"]
    for entry in entries:
        state = rules.apply(puzzle, state, rules.judge(puzzle, state, entry))
    real = Word.objects.filter(text__in=entries).exclude(flag="blocked")
    assert state.score == sum(
        2 ** (len(word) - 2)
        for word in real.values_list("text", flat=True)
        if len(word) > 1 and all(word.count(c) <= "emergency".count(c) for c in word)
    )


def test_a_result_past_the_goal_does_not_read_as_a_share():
    results = [result(SimpleNamespace(reached=found, goal=12, score=46)) for found in (7, 14)]
    assert results == ["7 of 12 words, 46 points", "14 words (goal: 12), 46 points"]
