from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.assignments.models import Assignment
from classroom.assignments.starting import CannotStartError, start_attempt
from classroom.play.ending import end_game
from games.dealing import DealError
from games.models import Activity, Game
from games.tests.playing import win
from games.tests.racing import at_once


def test_an_unfinished_game_is_resumed_and_tries_run_out(db, assign, student):
    assignment = assign(tries=2)
    first = start_attempt(assignment, student)
    assert start_attempt(assignment, student) == first
    win(first)
    second = win(start_attempt(assignment, student))
    assert (first.attempt, second.attempt) == (1, 2)
    with pytest.raises(CannotStartError, match="all your tries"):
        start_attempt(assignment, student)


def test_a_game_ended_before_any_move_uses_no_try(db, assign, student):
    assignment = assign(tries=1)
    end_game(start_attempt(assignment, student))
    assert start_attempt(assignment, student).is_playing


@pytest.mark.parametrize("same_board", [True, False])
def test_the_board_is_shared_or_fresh(db, assign, student, classmate, same_board):
    assignment = assign(same_board=same_board)
    hers, his = (start_attempt(assignment, each).puzzle for each in (student, classmate))
    assert (hers == his) is same_board


@pytest.mark.parametrize(
    ("options", "same_board", "levels"),
    [({}, False, [3, 1]), ({"level": 2}, False, [2, 2]), ({}, True, [1, 1])],
)
def test_levels(db, assign, student, classmate, options, same_board, levels):
    student.level = 3
    assignment = assign("makewords", options, same_board=same_board)
    games = [start_attempt(assignment, each) for each in (student, classmate)]
    assert [game.puzzle["level"] for game in games] == levels


def test_a_level_that_cannot_be_dealt_gives_way_to_the_classes(
    db, assign, make_list, teacher, student, school_class
):
    school_class.level, student.level = 3, 1
    word_list = make_list(teacher, {"Long": ["squirrel"]})
    with pytest.raises(DealError):
        assign("makewords", {"level": 1}, word_list=word_list)
    assert start_attempt(assign("makewords", word_list=word_list), student).puzzle["level"] == 3


def test_an_assignment_that_cannot_be_dealt_leaves_nothing(db, assign, make_list, teacher):
    with pytest.raises(DealError, match="Add 3 categories"):
        assign(word_list=make_list(teacher, {"Pets": ["cat", "dog", "fish", "bird"]}))
    assert not Activity.objects.exists()


def test_it_opens_on_time_and_accepts_late_work(db, assign, student):
    now = timezone.now()
    assignment = assign(opens_at=now, due_at=now + timedelta(hours=1))
    with pytest.raises(CannotStartError, match="not open yet"):
        start_attempt(assignment, student, now=now - timedelta(seconds=1))
    assert start_attempt(assignment, student, now=now + timedelta(days=9)).is_playing


def test_a_round_ended_during_the_deal_starts_no_game(db, assign, student):
    assignment = assign()
    Assignment.objects.update(closed_at=timezone.now())
    with pytest.raises(CannotStartError, match="ended"):
        start_attempt(assignment, student)
    assert not Game.objects.exists()


def test_clicks_at_once_make_one_game(committed_db, assign, student):
    assignment = assign()
    games = at_once(lambda _: start_attempt(assignment, student), range(8))
    assert {game.pk for game in games} == {Game.objects.get().pk}


def test_thirty_students_start_at_once(committed_db, assign, school_class, make_student):
    students = [make_student(school_class, f"Child {number}") for number in range(30)]
    assignment = assign(tries=1)
    games = at_once(lambda student: start_attempt(assignment, student), students)
    assert [game.player for game in games] == students
    assert Game.objects.filter(attempt=1).count() == 30
