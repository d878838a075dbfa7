"""The benchmark still runs, and its check can fail. Its figures are not judged here."""

import re
import subprocess
import sys

import pytest

from classroom.tests import databases
from classroom.tests.replay import replays, stored_moves
from games.tests.playing import new_game, play


def benchmark(*arguments, **variables):
    return subprocess.run(
        [sys.executable, databases.ROOT / "scripts" / "benchmark.py", *arguments],
        capture_output=True,
        encoding="utf-8",
        env=databases.clean_environment(**variables),
        timeout=300,
    )


@pytest.mark.server
def test_a_quick_run_plays_checks_reports_and_clears_up(tmp_path):
    result = benchmark("--quick", "sqlite", "reports", TMPDIR=tmp_path)
    assert result.returncode == 0, result.stderr
    assert re.search(r"\| 180 moves, [1-9]\d* deals, 0 errors, none lost;", result.stdout)
    assert "| 36 games in the class, 78 in the school |" in result.stdout
    assert re.search(r"\| Report: Gradebook \| under 300 ms \| [\d,.]+ ms \|", result.stdout)
    assert list(tmp_path.iterdir()) == []


def test_an_unknown_measure_is_named():
    result = benchmark("sqlite", "speed")
    assert result.returncode
    assert "There is no measure speed" in result.stderr


def test_the_check_notices_a_lost_move(db, student):
    game = new_game(student, "makewords", root="emergency")
    for word in ("germ", "zoo", "green"):
        play(game, word=word)
    verdicts = [verdict for _, verdict in stored_moves()[str(game.pk)]]
    assert verdicts == ["accepted", "invalid_letters", "accepted"]
    assert replays(game)
    game.moves.filter(number=2).delete()
    assert not replays(game)
