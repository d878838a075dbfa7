from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.growth.measures import Bests, Result, Spelling, memory_par
from classroom.growth.overview import own_overview
from classroom.growth.tests.scripts import make_words, slip_on, solve
from classroom.growth.trends import trends_of
from games.tests.playing import new_game, pairs_of, play, win


def trend(student, kind):
    return next(it for it in own_overview(student).trends if it.measure.kind == kind)


def memory(student, mismatches):
    game = new_game(student, "memory", pairs=4)
    pairs = pairs_of(game)
    for _ in range(mismatches):
        play(game, card=pairs[2][0])
        play(game, card=pairs[3][0])
    return win(game)


@pytest.mark.parametrize(("pairs", "par"), [(4, 7), (8, 13), (18, 29), (50, 81)])
def test_par(pairs, par):
    assert memory_par(pairs) == par


def test_connections_counts_unaided_groups_against_three_and_the_mistakes(four, student):
    slip_on(student, four, "hat", "hall", "ran")  # 3 of 6
    slip_on(student, four, "hat")  # 3 of 4
    hinted = new_game(student, "connections", four)
    play(hinted, action="hint")
    solve(hinted)  # 2 of 3
    play(new_game(student, "connections", four), action="give_up")  # no guess: left out
    slip_on(student, four)
    assert (trend(student, "connections").points, trend(student, "connections").games) == ((), 4)
    slip_on(student, four)
    found = trend(student, "connections")
    assert [point.percent for point in found.points] == [50, 75, 67, 100, 100]
    assert (found.earlier, found.later, found.is_rising) == (63, 89, True)
    assert own_overview(student).bests.perfect_boards == 2


def test_makewords_is_the_share_of_the_goal_beside_points_and_accuracy(db, student):
    scripts = [["zzz"], ["me"], ["me", "my", "zzz"], ["me", "germ"], ["green", "eye", "my", "my"]]
    goals = {make_words(student, *entries, level=1).goal for entries in scripts}
    found = trend(student, "makewords")
    assert goals == {5}
    # "germ" scores but is above the level. Points: 0, 1, 2, 5 and 11. Entries: 8 of 11.
    assert [point.percent for point in found.points] == [0, 20, 40, 20, 60]
    assert found.spelling == Spelling(points=4, longest_word="green", accuracy=73)


def test_memory_is_par_over_turns_in_games_won(db, student):
    for mismatches in (10, 6, 4, 3, 0):  # 14, 10, 8, 7 and 4 turns, against a par of 7
        memory(student, mismatches)
    play(new_game(student, "memory", pairs=6), action="finish")
    assert [point.percent for point in trend(student, "memory").points] == [50, 70, 88, 100, 100]
    assert own_overview(student).bests == Bests(0, "", 0, [(4, 4)])


def test_many_games_share_ten_points_and_replays_are_left_out():
    def result(day, reached, is_replay=False):
        at = timezone.now() + timedelta(days=day)
        return Result("makewords", at, "finished", 1, reached, 10, 1, 0, 1, "me", is_replay)

    games = [result(day, reached=day) for day in range(20)] + [result(21, 0, is_replay=True)]
    points = trends_of(games)[1].points
    assert [point.percent for point in points] == [5, 25, 45, 65, 85, 100, 100, 100, 100, 100]
    assert {point.games for point in points} == {2}
    assert [(point.x, point.y) for point in (points[0], points[-1])] == [(54, 117), (284, 22)]
