"""An earlier commit's server beside today's, on the same Python and packages."""

import asyncio
import json
import subprocess
import sys
from dataclasses import replace

from benchmarks import load
from benchmarks.cpu import MOVES_A_ROUND, Cost, cost_of
from benchmarks.results import Row
from benchmarks.schools import Seat, add_seats
from benchmarks.sites import ROOT, Server, Site
from benchmarks.students import Student, check_moves, leave, seat_students

WHOLE_LIMIT, MOVE_LIMIT = 0.65, 0.8
PARTS = 6
# Only that commit's own code can write to its tables.
_SEATING = """
import django, json, sys
django.setup()
from benchmarks.schools import add_seats
json.dump([[s.kind, s.card, s.start, s.fields] for s in add_seats(int(sys.argv[1]))], sys.stdout)
"""


def same_requests(site: Site) -> list[Row]:
    """Every move goes by itself, and the servers take turns, so both meet the same machine."""
    earlier, count = _checked_out(site), site.size(30, 3)
    with earlier.serve() as old, site.serve() as new:
        sides = [(old, _seats_in(earlier, count)), (new, add_seats(count))]
        students, (then, now) = asyncio.run(_in_turns(sides, site.size(18, 2)))
    check_moves(students)
    whole = [sum(phases, Cost()).milliseconds for phases in (now, then)]
    alone = [phases[1].milliseconds for phases in (now, then)]
    return [
        _row(f"Server CPU for a move alone, over {site.against}'s", alone, MOVE_LIMIT),
        _row("The same with its share of new games, every move sent singly", whole),
    ]


def whole_school(site: Site) -> list[Row]:
    """The load is cut into parts, which the servers take in turns."""
    earlier, count = _checked_out(site), site.size(1000, 36)
    part = site.size(load.Timing(turns=5, grace=120), load.Timing(turns=2, pace=0.1, grace=120))
    with earlier.serve(load.WORKERS) as old, site.serve(load.WORKERS) as new:
        sides = [(old, _seats_in(earlier, count)), (new, add_seats(count))]
        then, now = asyncio.run(_load_in_turns(sides, part))
    moves = check_moves(now.students)
    spent = [tally.a_move(tally.server_seconds) for tally in (now, then)]
    title = f"Server CPU for the `school` load, per move, over {site.against}'s"
    errors = (now.errors + then.errors).total()
    figure = f"{moves:,} moves, {moves / now.requests:.2f} a request; {errors} errors on either"
    return [
        _row(title, spent, WHOLE_LIMIT),
        Row("Today's part of it", "", figure, faulty=errors > 0),
    ]


async def _load_in_turns(
    sides: list[tuple[Server, list[Seat]]], part: load.Timing
) -> list[load.Tally]:
    tallies = [load.Tally(await seat_students(server.port, seats)) for server, seats in sides]
    for number in range(PARTS):
        for side in (0, 1) if number % 2 else (1, 0):
            await load.play(sides[side][0], tallies[side], part)
    return tallies


def _row(title: str, costs: list[float], limit: float | None = None) -> Row:
    now, then = costs
    figure = f"{now / then:.2f}x ({now:.2f} ms over {then:.2f} ms)"
    if limit is None:
        return Row(title, "", figure)
    return Row(title, f"{limit}x or less", figure, now <= limit * then)


def _checked_out(site: Site) -> Site:
    """Inside the site's folder, so that it is cleared up with it."""
    code = site.folder / "earlier-code"
    code.mkdir()
    archive = subprocess.check_output(["git", "archive", site.against], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=code, check=True)
    return replace(site, folder=site.folder / "earlier", code=code)


def _seats_in(earlier: Site, count: int) -> list[Seat]:
    variables = {"DJANGO_SETTINGS_MODULE": "classroom.settings", "PYTHONPATH": "scripts"}
    printed = subprocess.check_output(
        [sys.executable, "-c", _SEATING, str(count)],
        cwd=earlier.code,
        env=earlier.environment | variables,
    )
    return [
        replace(Seat(*each), earlier_database=earlier.sqlite_file) for each in json.loads(printed)
    ]


async def _in_turns(
    sides: list[tuple[Server, list[Seat]]], rounds: int
) -> tuple[list[Student], list[list[Cost]]]:
    """The last side's students, and each side's cost of dealing, playing and ending."""
    seated = [(server, await seat_students(server.port, seats)) for server, seats in sides]
    costs = [[Cost()] * 3 for _ in sides]
    for number in range(-2, rounds):  # two rounds load the templates
        for side in (0, 1) if number % 2 else (1, 0):
            phases = await _round(*seated[side])
            if number >= 0:
                costs[side] = [sum_ + more for sum_, more in zip(costs[side], phases, strict=True)]
    for _, students in seated:
        leave(students)
    return seated[-1][1], costs


async def _round(server: Server, students: list[Student]) -> tuple[Cost, Cost, Cost]:
    async def deal(student: Student) -> None:
        await student.browser.get(await student.deal())

    dealing = await cost_of(server, deal, {each: 1 for each in students if not each.moves})
    playing = {student: min(MOVES_A_ROUND, len(student.moves) - 1) for student in students}
    ending = {student: 1 for student in students if playing[student] < MOVES_A_ROUND}
    return (
        Cost(dealing.seconds),  # its requests are no moves
        await cost_of(server, Student.move, playing),
        await cost_of(server, Student.move, ending),
    )
