"""Whether a move costs more late in a game, or in a full database.

The two sides make the same moves by turns, so that the machine's noise falls on both.
"""

import asyncio
import time
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import cycle, islice
from random import Random
from statistics import median
from typing import Any

from django.db import connection
from django.utils import timezone

from benchmarks import schools
from benchmarks.copies import Copy, copy_games, play_sample
from benchmarks.results import Row, milliseconds
from benchmarks.schools import KINDS, Script, Seat
from benchmarks.sites import Server, Site
from benchmarks.students import Student, check_moves
from classroom.accounts.models import User
from classroom.classes.cards import card_path
from dictionary.snapshots import material_of
from games import dealing
from games.models import Game, Move

LIMIT = 1.2
TIMED_MOVES = 8  # moves 1 to 8 stand for move 5, and 497 to 504 for move 500
MOVES_BEFORE = 496
RICH_ROOT = "playground"


@dataclass
class Side:
    server: Server
    student: Student
    games: list[tuple[Game, Script]]  # each with the moves to time
    waits: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)

    async def time_move(self) -> None:
        cpu, started = self.server.cpu_seconds(), time.perf_counter()
        await self.student.move()
        self.waits.append(time.perf_counter() - started)
        self.cpu.append(self.server.cpu_seconds() - cpu)


def _side(server: Server, player: User, games: list[tuple[Game, Script]], seed: int = 0) -> Side:
    return Side(server, Student(server.port, Seat("", card_path(player), "", {}), seed), games)


async def _take_turns(sides: list[Side]) -> None:
    for side in sides:
        await side.student.sign_in()
    for number in range(len(sides[0].games)):
        for side in sides:
            game, script = side.games[number]
            side.student.plan(str(game.pk), script, game.move_count)
        while sides[0].student.moves:
            for side in sides:
                await side.time_move()
        sides.reverse()
    for side in sides:
        side.student.browser.close()


def _compare(title: str, before: Side, after: Side) -> Row:
    asyncio.run(_take_turns([before, after]))
    waits = median(after.waits), median(before.waits)
    wait, cpu = waits[0] / waits[1], median(after.cpu) / median(before.cpu)
    figure = f"{wait:.2f}x in time ({' over '.join(map(milliseconds, waits))}), {cpu:.2f}x in CPU"
    return Row(title, f"{LIMIT}x or less", figure, max(wait, cpu) <= LIMIT)


def _puzzle(kind: str, rng: Random, **options: Any) -> Any:
    material = material_of(rng.choice(schools.starter_lists())) if kind == "connections" else None
    return dealing.deal(kind, options, dealing.source_for(options, material), rng)


def long_game(site: Site) -> list[Row]:
    player, rng, rows = schools.add_class(1).students().get(), Random(1), []
    with site.serve() as server:
        for kind, name in KINDS.items():
            puzzle = _puzzle(kind, rng, **({"root": RICH_ROOT} if kind == "makewords" else {}))
            script = schools.endless_script(kind, puzzle)
            early, late = (
                _side(server, player, _begun(site, player, kind, puzzle, script, made), made)
                for made in (0, MOVES_BEFORE)
            )
            rows.append(_compare(f"Move 500 over move 5: {name}", early, late))
            check_moves([early.student, late.student])
    return rows


def _begun(
    site: Site, player: User, kind: str, puzzle: Any, script: Script, made: int
) -> list[tuple[Game, Script]]:
    games = [dealing.start_game(player, kind, puzzle, {}) for _ in range(site.size(8, 1))]
    for game in games:
        schools.store_moves(game, script[:made])
        game.refresh_from_db()
    return [(game, [script[made + n] for n in range(TIMED_MOVES)]) for game in games]


def stored_moves(site: Site) -> list[Row]:
    rng = Random(1)
    play_sample(site.size(6, 1), players=3, rng=rng)
    players = [student.pk for student in schools.add_class(site.size(350, 3)).students()]
    player, games = User.objects.get(pk=players[0]), []
    for kind in islice(cycle(KINDS), site.size(21, 3)):
        puzzle = _puzzle(kind, rng)
        game = dealing.start_game(player, kind, puzzle, {})
        games.append((game, schools.script_for(kind, puzzle, rng)))
    few = Move.objects.count()
    connection.close()
    small = site.copy("small")
    _fill(players, site.size(1_000_000, 5_000) - few, rng)
    title = f"A move with {Move.objects.count():,} stored over one with {few:,}"
    with small.serve() as small_server, site.serve() as server:
        before, after = _side(small_server, player, games), _side(server, player, games)
        row = _compare(title, before, after)
    check_moves([after.student])
    connection.close()
    connection.settings_dict["NAME"] = small.sqlite_file
    check_moves([before.student])
    return [row]


def _fill(players: list[int], moves: int, rng: Random) -> None:
    originals = cycle(Game.objects.ended().values_list("pk", "move_count"))
    copies: list[Copy] = []
    now = timezone.now()
    while moves > 0:
        original, move_count = next(originals)
        started_at = now - timedelta(days=rng.uniform(1, 365))
        copies.append(Copy(original, rng.choice(players), None, started_at))
        moves -= move_count
    copy_games(copies, with_evidence=False)
