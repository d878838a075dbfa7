"""Many students, each with a move due every two seconds whether or not the server keeps up."""

import asyncio
import gc
import sys
import time
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import cycle

from django.db import connection
from django.urls import reverse

from benchmarks import machine
from benchmarks.browsers import FAILURES, Browser
from benchmarks.results import Row, milliseconds, percentile, timed_row
from benchmarks.schools import Seat, add_seats, give_password, teachers_browser
from benchmarks.sites import Server, Site
from benchmarks.students import Student, check_moves, leave, seat_students
from classroom.assignments.models import Assignment

WORKERS = 2
WORKER_MEGABYTES = 150
SCHOOL_LIMIT = 5
MOST_AT_ONCE = 100  # as in outbox.js


@dataclass(frozen=True)
class Timing:
    turns: int = 30
    pace: float = 2
    grace: float = 15  # so long after her last move was due, a student gives up the unsent ones


@dataclass
class Tally:
    students: list[Student]
    waits: list[float] = field(default_factory=list)
    teachers_waits: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    unsent: int = 0
    deals: int = 0
    requests: int = 0  # that carried moves
    server_seconds: float = 0
    database_seconds: float = 0
    megabytes: float = 0

    def a_move(self, seconds: float) -> float:
        """In milliseconds."""
        return 1000 * seconds / len(self.waits)

    def summary(self) -> str:
        return (
            f"median {milliseconds(percentile(self.waits, 50))}, "
            f"p99 {milliseconds(percentile(self.waits, 99))}"
        ) + (f"; {self.unsent:,} moves never sent" if self.unsent else "")


@dataclass(frozen=True)
class Teacher:
    username: str
    pages: tuple[str, ...]


def classes(site: Site) -> list[Row]:
    return rows_of(run_load(site, site.size(300, 12)), limit=0.2)


def half_a_school(site: Site) -> list[Row]:
    return rows_of(run_load(site, site.size(500, 12)), limit=0.2)


def whole_school(site: Site) -> list[Row]:
    return rows_of(run_load(site, site.size(1000, 36)), SCHOOL_LIMIT)


def whole_school_in_mid_game(site: Site) -> list[Row]:
    return rows_of(run_load(site, site.size(1000, 36), stays=True), SCHOOL_LIMIT)


def run_load(site: Site, count: int, stays: bool = False) -> Tally:
    with site.serve(WORKERS) as server:
        seats = [replace(seat, stays=stays) for seat in add_seats(count)]
        assignment = Assignment.objects.earliest("created_at")
        pages = (reverse("progress:home"), reverse("assignments:detail", args=[assignment.pk]))
        teacher = Teacher(give_password(assignment.school_class.owner), pages)
        return asyncio.run(lesson(site, server, seats, teacher, _database_clock()))


def _database_clock() -> Callable[[], float]:
    if connection.vendor != "postgresql":
        return float  # SQLite's work is the server's own
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        backend = cursor.fetchone()[0]
    return lambda: machine.family_cpu_seconds(backend)


def rows_of(tally: Tally, limit: float) -> list[Row]:
    checked, errors = check_moves(tally.students), tally.errors.total()
    for error, times in tally.errors.most_common(5):
        print(f"{times} times: {error}", file=sys.stderr)
    setting = f"{len(tally.students):,} students on {connection.display_name}"
    setting += ", no new games" if tally.students[0].seat.stays else ""
    figure = (
        f"{checked:,} moves, {tally.deals:,} deals, {errors} errors, none lost; "
        f"{tally.summary()}; {checked / tally.requests:.2f} moves a request"
    )
    met = percentile(tally.waits, 99) < limit and not tally.unsent
    spent = f"server {tally.a_move(tally.server_seconds):.2f} ms"
    if tally.database_seconds:
        spent += f", PostgreSQL {tally.a_move(tally.database_seconds):.2f} ms"
    return [
        Row(setting, f"none lost, p99 under {1000 * limit:,g} ms", figure, met, faulty=errors > 0),
        timed_row(f"{setting}: a teacher's slowest page", max(tally.teachers_waits, default=0), 2),
        Row(f"{setting}: CPU for a move, with its share of new games", "", spent),
        Row(
            f"{setting}: memory of a worker",
            f"under {WORKER_MEGABYTES} MB",
            f"{tally.megabytes:.0f} MB",
            tally.megabytes < WORKER_MEGABYTES,
        ),
    ]


async def lesson(
    site: Site,
    server: Server,
    seats: list[Seat],
    teacher: Teacher,
    database_seconds: Callable[[], float],
) -> Tally:
    timing = site.size(Timing(), Timing(turns=15, pace=0.1, grace=120))
    tally = Tally(await seat_students(server.port, seats))
    await play(server, tally, timing, teacher, database_seconds)
    return tally


async def play(
    server: Server,
    tally: Tally,
    timing: Timing,
    teacher: Teacher | None = None,
    database_seconds: Callable[[], float] = float,
) -> None:
    """The tally's students go on from where they are."""
    browser = await teachers_browser(server.port, teacher.username) if teacher else None
    for student in tally.students:
        await student.browser.connect()
    gc.disable()  # a pause here would be charged to the server
    before, start = (server.cpu_seconds(), database_seconds()), time.monotonic() + 0.5
    async with asyncio.TaskGroup() as group:
        for student in tally.students:
            first = start + student.rng.uniform(0, timing.pace)
            group.create_task(_play(student, first, timing, tally))
        if teacher and browser:
            group.create_task(_look(browser, teacher.pages, timing, tally))
    tally.server_seconds += server.cpu_seconds() - before[0]
    tally.database_seconds += database_seconds() - before[1]
    tally.megabytes = server.worker_megabytes()
    gc.enable()
    leave(tally.students)


async def _look(browser: Browser, pages: tuple[str, ...], timing: Timing, tally: Tally) -> None:
    """A page at every second turn."""
    until, paths = time.monotonic() + (timing.turns - 2) * timing.pace, cycle(pages)
    while time.monotonic() < until:
        await asyncio.sleep(2 * timing.pace)
        asked = time.monotonic()
        try:
            await browser.get(next(paths))
        except FAILURES as error:
            tally.errors[repr(error)] += 1
        tally.teachers_waits.append(time.monotonic() - asked)
    browser.close()


async def _play(student: Student, first: float, timing: Timing, tally: Tally) -> None:
    due_times = [first + turn * timing.pace for turn in range(timing.turns)]
    most = 1 if student.seat.earlier_database else MOST_AT_ONCE  # the first release sent singly
    while due_times and time.monotonic() < due_times[-1] + timing.grace:
        count = 1
        try:
            if not student.moves:
                await student.browser.get(await student.deal())
                tally.deals += 1
            await asyncio.sleep(due_times[0] - time.monotonic())
            waiting = bisect_right(due_times, time.monotonic())
            count = max(1, min(waiting, len(student.moves), most))
            await student.move(count)
            tally.requests += 1
        except FAILURES as error:
            tally.errors[repr(error)] += 1
        tally.waits += [max(0, time.monotonic() - due) for due in due_times[:count]]
        del due_times[:count]
    tally.unsent += len(due_times)
