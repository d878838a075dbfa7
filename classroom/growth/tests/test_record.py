from itertools import product

import pytest

from classroom.assignments.setting import create_assignment
from classroom.classes.access import games_of_class
from classroom.growth.housekeeping import purge
from classroom.growth.models import Evidence, FiledGame
from classroom.growth.record import catch_up
from classroom.growth.standing import evidence_in_class, evidence_of, standing_of
from classroom.growth.tests.scripts import get_right, make_words, shaky, slip_on, standings
from games.evidence import Mark
from games.models import Game
from games.tests.playing import new_game, play, win
from games.tests.racing import at_once

SLIP, MET, RIGHT = Mark


@pytest.mark.parametrize(
    ("marks", "standing"),
    [
        ([MET, MET, MET], "new"),
        ([RIGHT, MET], "new"),
        ([RIGHT, MET, RIGHT], "secure"),
        ([RIGHT, RIGHT, SLIP], "shaky"),
        ([SLIP, RIGHT, MET, MET], "shaky"),
        ([SLIP, SLIP, RIGHT, RIGHT], "secure"),
    ],
)
def test_the_rule(marks, standing):
    assert standing_of(marks) == standing


def test_the_database_finds_the_same_shaky_words_as_the_rule(four, student):
    games = [win(new_game(student, "memory", pairs=4)) for _ in range(4)]
    histories = {str(marks): marks for marks in product([-1, 0, 1], repeat=4)}
    Evidence.objects.bulk_create(
        Evidence(game=game, student=student, ended_at=game.ended_at, headword=word, mark=mark)
        for word, marks in histories.items()
        for game, mark in zip(games, marks, strict=True)
    )
    found = {slip.headword for slip in evidence_of(student).unmended_slips()}
    assert found == {word for word, marks in histories.items() if standing_of(marks) == "shaky"}


def test_a_word_is_mended_across_games_and_forms(four, student):
    slip_on(student, four, "ran")
    assert shaky(student) == {"run"}
    make_words(student, "run", root="adventure")
    assert shaky(student) == {"run"}
    get_right(student, four, "ran")
    assert standings(student)["run"] == "secure"


def test_two_forms_in_one_game_count_once(db, student):
    make_words(student, "run", "runs", "ran", root="adventures")
    assert standings(student) == {"run": "new"}


def test_a_hinted_word_is_not_made_right_by_its_plural(db, student):
    game = new_game(student, "makewords", root="adventures")
    hinted = []
    while "tree" not in hinted:
        hinted.append(play(game, action="hint").detail["word"])
    for move in ({"word": "tree"}, {"word": "trees"}, {"action": "finish"}):
        play(game, **move)
    catch_up([student])
    assert game.evidence.get(headword="tree").mark == MET


def test_languages_are_kept_apart_but_not_their_regions(four, student):
    for language in ("en-GB", "en-US", "fr"):
        four.language = language
        get_right(student, four, "mango")
    catch_up([student])
    rows = evidence_of(student).filter(headword="mango")
    assert sorted(rows.values_list("language", flat=True)) == ["en", "en", "fr"]


def test_a_second_try_at_the_same_board_shows_nothing_known(four, student, school_class):
    activity = create_assignment(
        school_class, "connections", {}, word_list=four, same_board=True
    ).activity
    for attempt in (1, 2, 3):
        get_right(student, four, "apple", activity=activity, attempt=attempt)
    assert standings(student)["apple"] == "new"


def test_only_students_ended_games_are_filed(four, student, teacher, guest):
    for player in (teacher, guest):
        slip_on(player, four, "hat")
    slip_on(student, four, "hat", trial=True)
    new_game(student, "connections", four)
    purge()
    assert not FiledGame.objects.exists()
    assert not Evidence.objects.exists()


def test_housekeeping_files_what_was_missed(four, student):
    slip_on(student, four, "hat")
    purge()
    purge()
    assert evidence_of(student).count() == 16


def test_a_game_is_filed_once_by_racing_calls(committed_db, student, word_list):
    win(new_game(student, "connections", word_list))
    at_once(catch_up, [[student]] * 6)
    assert Evidence.objects.count() == 16


def test_deleting_a_game_takes_its_evidence(four, student):
    get_right(student, four, "hat")
    get_right(student, four, "hat")
    game = slip_on(student, four, "hat")
    assert standings(student)["hat"] == "shaky"
    game.delete()
    assert standings(student)["hat"] == "secure"


@pytest.mark.parametrize("removed", [False, True])
def test_a_class_sees_the_evidence_of_its_own_games(
    four, student, school_class, make_class, other_teacher, removed
):
    other = make_class(other_teacher)
    other.enrolments.create(student=student)
    for group in (school_class, other):
        activity = create_assignment(group, "connections", {}, word_list=four).activity
        slip_on(student, four, "hat", activity=activity)
    slip_on(student, four, "hat")
    purge()
    if removed:
        school_class.enrolments.update(removed_at=Game.objects.first().ended_at)
    seen = {row.game for row in evidence_in_class(school_class.enrolments.get())}
    assert seen == set(games_of_class(school_class))
    assert len(seen) == (1 if removed else 2)
