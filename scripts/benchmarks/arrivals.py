"""How long it takes to get in: a start, a class's sign-ins, and a student behind a crowd."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median

from django.urls import reverse

from benchmarks import schools
from benchmarks.browsers import Browser
from benchmarks.results import MeasureError, Row, milliseconds, timed_row
from benchmarks.schools import Seat
from benchmarks.sites import Site
from benchmarks.students import Student, check_moves, leave, seat_students
from classroom.accounts.models import User
from classroom.classes.cards import card_path, secret_pictures

HALF_SENT = 20

LastStep = Callable[[], Awaitable[str]]  # signs her in, and returns where that leads


def second_start(site: Site) -> list[Row]:
    async def first_page(port: int) -> None:
        browser = Browser(port)
        await browser.get("/signin/")
        browser.close()

    times = []
    for _ in range(site.size(3, 1)):
        with site.serve(2, when_idle=False) as server:
            asyncio.run(first_page(server.port))
            times.append(time.perf_counter() - server.started)
    return [timed_row("A second start, to the first page", median(times), 3)]


def sign_ins(site: Site) -> list[Row]:
    school_class = schools.add_class(site.size(30, 3))
    students, rows = list(school_class.students()), []
    for kind in schools.KINDS:  # for her home page to show
        schools.assign(school_class, kind, 0)
    with site.serve(2) as server:
        for way, begin in (("card", _by_card), ("pictures", _by_pictures)):
            rush = partial(_rush, server.port, partial(begin, school_class.code))
            asyncio.run(rush(students[:1]))  # loads the templates
            at_home, signed_in = max(asyncio.run(rush(students)) for _ in range(site.size(3, 1)))
            title = f"The last of {len(students)} sign-ins at once, by {way}"
            remark = f"{milliseconds(signed_in)} without her home page"
            rows.append(timed_row(title, at_home, 1, remark))
    return rows


async def _by_card(code: str, browser: Browser, student: User) -> LastStep:
    async def scan() -> str:
        return (await browser.get(card_path(student), 302)).headers["location"]

    return scan


async def _by_pictures(code: str, browser: Browser, student: User) -> LastStep:
    await browser.get("/signin/")
    await browser.submit(reverse("classes:join"), {"code": code})
    pictures = {"picture": [picture.slug for picture in secret_pictures(student)]}
    return partial(browser.submit, reverse("classes:pictures", args=[student.pk]), pictures)


async def _rush(
    port: int, begin: Callable[[Browser, User], Awaitable[LastStep]], students: list[User]
) -> tuple[float, float]:
    """Seconds until the last has her home page, and until the last is signed in."""
    browsers = [Browser(port) for _ in students]
    steps = [await begin(*pair) for pair in zip(browsers, students, strict=True)]
    started, signed_in = time.perf_counter(), []

    async def finish(browser: Browser, step: LastStep) -> None:
        home = await step()
        signed_in.append(time.perf_counter() - started)
        if home != reverse("assignments:home"):
            raise MeasureError(f"A sign-in led to {home}.")
        await browser.get(home)
        browser.close()

    await asyncio.gather(*map(finish, browsers, steps))
    return time.perf_counter() - started, max(signed_in)


def among_idle_connections(site: Site) -> list[Row]:
    idle, seats = site.size(2000, 50), schools.add_seats(HALF_SENT + 1)
    with site.serve() as server:
        students, seconds = asyncio.run(_behind_a_crowd(server.port, seats, idle))
    check_moves(students)
    title = f"A new student, past {idle:,} idle connections and {HALF_SENT} half-sent requests"
    return [timed_row(title, seconds, 1, "from her card to her first move")]


async def _behind_a_crowd(port: int, seats: list[Seat], idle: int) -> tuple[list[Student], float]:
    stalled = await seat_students(port, seats[1:])
    crowd = [Browser(port) for _ in range(idle)]
    for number, browser in enumerate(crowd):  # half have spoken once, and half never
        await (browser.get("/healthz") if number % 2 else browser.connect())
    for student in stalled:
        _, writer = await student.browser.connect()
        writer.write(student.moves[0][1][:-10])  # all but the end of the body
    await asyncio.sleep(0.5)

    newcomer, started = Student(port, seats[0]), time.perf_counter()
    await newcomer.browser.get(await newcomer.sign_in())
    await newcomer.browser.get(await newcomer.deal())
    await newcomer.move()
    seconds = time.perf_counter() - started

    crowd += [student.browser for student in stalled]
    if not all(browser.is_connected for browser in crowd):
        raise MeasureError("Some of the crowd had gone before the student was served.")
    leave([newcomer])
    for browser in crowd:
        browser.close()
    return [newcomer], seconds
