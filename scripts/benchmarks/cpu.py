"""The server's CPU time for a move, over that for /healthz."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from dataclasses import dataclass
from typing import Any

from benchmarks.results import Row
from benchmarks.schools import KINDS, Seat, add_seats
from benchmarks.sites import Server, Site
from benchmarks.students import Student, check_moves, leave, seat_students

MOVES_A_ROUND = 6
LIMIT = 6


@dataclass
class Cost:
    seconds: float = 0
    requests: int = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.seconds + other.seconds, self.requests + other.requests)

    @property
    def milliseconds(self) -> float:
        return 1000 * self.seconds / self.requests


def measure(site: Site) -> list[Row]:
    mixes = {"the three games": tuple(KINDS)} | {name: (kind,) for kind, name in KINDS.items()}
    rows = []
    with site.serve() as server:
        for name, kinds in mixes.items():
            seats = add_seats(site.size(30, 3), kinds)
            students, (playing, ending, health) = asyncio.run(
                _rounds(server, seats, site.size(6, 2))
            )
            check_moves(students)
            move, base = (playing + ending).milliseconds, health.milliseconds
            figure = (
                f"{move / base:.1f}x ({move:.2f} ms over {base:.2f} ms); "
                f"{playing.milliseconds / base:.1f}x without the moves that end a game"
            )
            title = f"Server CPU for a move over `/healthz`: {name}"
            rows.append(Row(title, f"{LIMIT}x or less", figure, move / base <= LIMIT))
    return rows


async def _rounds(
    server: Server, seats: list[Seat], rounds: int
) -> tuple[list[Student], list[Cost]]:
    students = await seat_students(server.port, seats)
    await _round(server, students)  # starts the server's threads and loads its templates
    costs = [await _round(server, students) for _ in range(rounds)]
    leave(students)
    return students, [sum(phase, Cost()) for phase in zip(*costs, strict=True)]


async def _round(server: Server, students: list[Student]) -> tuple[Cost, Cost, Cost]:
    """Moves, then those that end a game, then as many of /healthz. Dealing is left out."""
    await _together(student.deal() for student in students if not student.moves)
    await _together(student.browser.connect() for student in students)
    playing = {student: min(MOVES_A_ROUND, len(student.moves) - 1) for student in students}
    ending = {student: 1 for student in students if playing[student] < MOVES_A_ROUND}
    return (
        await cost_of(server, Student.move, playing),
        await cost_of(server, Student.move, ending),
        await cost_of(server, _health, playing) + await cost_of(server, _health, ending),
    )


async def in_turns(
    server: Server,
    sides: list[list[Seat]],
    rounds: int,
    move: Callable[[Student], Awaitable[object]] = Student.move,
) -> tuple[list[Student], list[Cost]]:
    """The sides take turns, so that a change in the machine's speed meets them all."""
    seated = [await seat_students(server.port, seats) for seats in sides]
    costs = [Cost() for _ in sides]
    for number in range(rounds + 1):
        for side, students in enumerate(seated):
            for student in students:
                if len(student.moves) <= 1:  # the move that ends a game carries its results
                    await student.deal()
                await student.browser.connect()
            counts = {each: min(MOVES_A_ROUND, len(each.moves) - 1) for each in students}
            cost = await cost_of(server, move, counts)
            costs[side] += cost if number else Cost()  # the first round loads the templates
    everyone = [student for students in seated for student in students]
    leave(everyone)
    return everyone, costs


async def _health(student: Student) -> None:
    await student.browser.send(student.browser.get_request("/healthz", cookies=False))


async def _together(steps: Iterable[Coroutine[Any, Any, object]]) -> None:
    await asyncio.gather(*steps)


async def cost_of(
    server: Server, send: Callable[[Student], Awaitable[object]], counts: dict[Student, int]
) -> Cost:
    async def repeat(student: Student) -> None:
        for _ in range(counts[student]):
            await send(student)

    before = server.cpu_seconds()
    await _together(map(repeat, counts))
    return Cost(server.cpu_seconds() - before, sum(counts.values()))
