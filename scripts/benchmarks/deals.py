"""Dealing, timed in this process: there is no request around it."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random
from statistics import median

from benchmarks.results import Row, milliseconds, percentile, timed_row
from benchmarks.sites import Site
from dictionary.material import Group, Item, Material
from games.dealing import DealError, Options, deal, source_for

CATEGORIES = 5_000
WORDS = 10  # in a category, which makes the most entries that a list may hold

# The words of category n. Most of these lists have no fair board, so the search never ends early.
HOSTILE: dict[str, Callable[[int], Iterable[object]]] = {
    "all alike": lambda n: range(WORDS),
    "three families": lambda n: [*(f"a{n}-{i}" for i in range(3)), *range(n % 3, 21, 3)],
    "drawn from 15 words": lambda n: Random(n).sample(range(15), WORDS),
    "drawn from 24 words": lambda n: Random(n).sample(range(24), WORDS),
    "overlapping in a chain": lambda n: range(5 * n, 5 * n + WORDS),
    "twins in three families": lambda n: [f"{n % 3}-{n // 6}-{i}" for i in range(3)] + [n % 3],
    "all kept apart": lambda n: range(WORDS * n, WORDS * (n + 1)),
}


def _seconds(kind: str, options: Options, material: Material | None, seed: int) -> float:
    started = time.perf_counter()
    if material is None:
        deal(kind, options, source_for(options, None), Random(seed))
    else:
        with suppress(DealError):  # a refusal must be quick too
            deal(kind, options, source_for(options, material), Random(seed))
    return time.perf_counter() - started


def _hostile_list(name: str, categories: int) -> Material:
    apart = ("label",) if name == "all kept apart" else ()
    groups = (
        Group(f"Set {n}", tuple(Item(f"word{word}") for word in HOSTILE[name](n)), apart)
        for n in range(categories)
    )
    return Material(name, tuple(groups))


def measure(site: Site) -> list[Row]:
    words = [_seconds("makewords", {"level": 1 + n % 3}, None, n) for n in range(site.size(150, 6))]
    categories, slowest = site.size(CATEGORIES, 50), {}
    for name in HOSTILE:
        material = _hostile_list(name, categories)
        slowest[name] = max(_seconds("connections", {}, material, seed) for seed in range(2))
    worst = max(slowest, key=lambda name: slowest[name])
    p99 = f"p99 {milliseconds(percentile(words, 99))}"
    title = f"The slowest Connections deal on hostile {categories:,}-category lists"
    return [
        timed_row("The median MakeWords deal", median(words), 0.02, p99),
        timed_row(title, slowest[worst], 1, worst),
    ]
