"""Learn and Quiz: a deal of 100 words, and an answer beside a Connections move."""

import asyncio
import time
from dataclasses import replace
from random import Random
from statistics import median

from benchmarks.cpu import in_turns
from benchmarks.results import Row, timed_row
from benchmarks.schools import add_seats
from benchmarks.sites import Site
from benchmarks.students import Student, check_moves
from dictionary.material import Group, Material
from dictionary.models import WordList
from dictionary.snapshots import material_of
from games.dealing import deal, source_for
from games.questions.words import MOST_WORDS

NAMES = {"learn": "Learn", "quiz": "Quiz"}
MOST_BYTES = 2000


def measure(site: Site) -> list[Row]:
    return [*(_deals(site, kind) for kind in NAMES), *_answers(site)]


def _deals(site: Site, kind: str) -> Row:
    """Each time of other words from one long list, with their meanings and examples."""
    items = material_of(WordList.objects.get(starter="everything-2")).items
    times = []
    for seed in range(site.size(300, 2)):
        words = Random(seed).sample(items, MOST_WORDS + 10)  # some stand in the list twice
        material = Material("Words", (Group("Words", tuple(words)),))
        started = time.perf_counter()
        deal(kind, {"size": MOST_WORDS}, source_for({}, material), Random(seed))
        times.append(time.perf_counter() - started)
    return timed_row(f"The median {NAMES[kind]} deal of 100 words", median(times), 0.02)


def _answers(site: Site) -> list[Row]:
    words = WordList.objects.get(starter="science-lab").pk
    kinds = ("connections", *NAMES)
    sides = [
        [
            replace(seat, kind=kind, start=f"/play/{kind}/", fields={"list": words, "size": 12})
            for seat in add_seats(site.size(30, 2), ("connections",))
        ]
        for kind in kinds
    ]
    sizes: dict[str, list[int]] = {kind: [] for kind in kinds}

    async def move(student: Student) -> None:
        sizes[student.seat.kind].append(len((await student.move()).body))

    with site.serve() as server:
        students, by_side = asyncio.run(in_turns(server, sides, site.size(8, 1), move))
    check_moves(students)
    costs = dict(zip(kinds, by_side, strict=True))
    base, rows = costs["connections"].milliseconds, []
    for kind, name in NAMES.items():
        cost, largest = costs[kind].milliseconds, max(sizes[kind])
        figure = f"{cost / base:.2f}x ({cost:.2f} ms over {base:.2f} ms)"
        title = f"Server CPU for a {name} answer over a Connections move"
        rows.append(Row(title, "1x or less", figure, cost <= base))
        title = f"The largest reply to a {name} answer, the last aside"
        rows.append(Row(title, "under 2 KB", f"{largest / 1000:.1f} KB", largest < MOST_BYTES))
    return rows
