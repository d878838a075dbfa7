"""Many students, each with a move due every two seconds whether or not the server keeps up."""

import asyncio
import gc
import sys
import time
from collections import Counter
from dataclasses import dataclass, field, replace

from django.db import connection

from benchmarks.browsers import FAILURES
from benchmarks.results import Row, milliseconds, percentile
from benchmarks.schools import Seat, add_seats
from benchmarks.sites import Site
from benchmarks.students import Student, check_moves, leave, seat_students

WORKER_MEGABYTES = 150


@dataclass(frozen=True)
class Timing:
    turns: int = 30
    pace: float = 2
    grace: float = 15  # so long after her last move was due, a student gives up the unsent ones


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    unsent: int = 0
    deals: int = 0


def classes(site: Site) -> list[Row]:
    return _measure(site, site.size(300, 12), workers=2, limit=0.1)


def whole_school(site: Site) -> list[Row]:
    return _measure(site, site.size(1000, 36), workers=2, limit=0.5)


def whole_school_in_mid_game(site: Site) -> list[Row]:
    return _measure(site, site.size(1000, 36), workers=2, limit=0.5, stays=True)


def _measure(site: Site, count: int, workers: int, limit: float, stays: bool = False) -> list[Row]:
    timing = site.size(Timing(), Timing(turns=15, pace=0.1, grace=120))
    with site.serve(workers) as server:
        seats = [replace(seat, stays=stays) for seat in add_seats(count)]
        students, tally = asyncio.run(_lesson(server.port, seats, timing))
        megabytes = server.worker_megabytes()
    checked = check_moves(students)
    for error, times in tally.errors.most_common(5):
        print(f"{times} times: {error}", file=sys.stderr)
    errors, p99 = tally.errors.total(), percentile(tally.waits, 99)
    setting = (
        f"{count:,} students, {connection.display_name}, {workers} worker{'s' * (workers > 1)}"
    ) + (", no new games" if stays else "")
    figure = (
        f"{checked:,} moves, {tally.deals:,} deals, {errors} errors, none lost; "
        f"median {milliseconds(percentile(tally.waits, 50))}, p99 {milliseconds(p99)}"
    ) + (f"; {tally.unsent:,} moves never sent" if tally.unsent else "")
    target = f"no error, none lost, p99 under {1000 * limit:g} ms"
    return [
        Row(setting, target, figure, p99 < limit and not tally.unsent, faulty=errors > 0),
        Row(
            f"Memory of a worker after {setting}",
            f"under {WORKER_MEGABYTES} MB",
            f"{megabytes:.0f} MB",
            megabytes < WORKER_MEGABYTES,
        ),
    ]


async def _lesson(port: int, seats: list[Seat], timing: Timing) -> tuple[list[Student], Tally]:
    students, tally = await seat_students(port, seats), Tally()
    for student in students:
        await student.browser.connect()
    gc.disable()  # a pause here would be charged to the server
    start = time.monotonic() + 0.5
    async with asyncio.TaskGroup() as group:
        for student in students:
            first = start + student.rng.uniform(0, timing.pace)
            group.create_task(_play(student, first, timing, tally))
    gc.enable()
    leave(students)
    return students, tally


async def _play(student: Student, first: float, timing: Timing, tally: Tally) -> None:
    due_times = [first + turn * timing.pace for turn in range(timing.turns)]
    for turn, due in enumerate(due_times):
        if time.monotonic() > due_times[-1] + timing.grace:
            tally.unsent += len(due_times) - turn
            return
        try:
            if not student.moves:
                await student.browser.get(await student.deal())
                tally.deals += 1
            await asyncio.sleep(due - time.monotonic())
            await student.move()
        except FAILURES as error:
            tally.errors[repr(error)] += 1
        tally.waits.append(max(0, time.monotonic() - due))
