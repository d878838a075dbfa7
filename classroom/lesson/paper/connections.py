"""Connections worksheets: one board for all, or one for each."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from classroom.accounts.models import User
from classroom.lesson.variety import Answers, answers_of
from dictionary.material import Group
from dictionary.text import normalise
from games.connections.rules import SIZE, Puzzle
from games.dealing import DealError, deal
from games.engine import Source

DEALS_FOR_A_SHEET = 6
# Past this many words a deal is too slow to repeat for a class, so each takes a sample.
LARGE_LIST = 1_000
SAMPLE = 12

Dealer = Callable[[Random], Puzzle]


@dataclass(frozen=True)
class Worksheet:
    number: int  # of the board
    student: User | None
    puzzle: Puzzle

    @property
    def answers(self) -> list[tuple[str, list[str]]]:
        return [
            (name, [tile.item.text for tile in self.puzzle.tiles if tile.group == group])
            for group, name in enumerate(self.puzzle.groups)
        ]


def same_worksheets(source: Source, readers: Sequence[User | None], seed: int) -> list[Worksheet]:
    puzzle = deal("connections", {}, source, Random(seed))
    return [Worksheet(1, reader, puzzle) for reader in readers]


def different_worksheets(
    source: Source, readers: Sequence[User | None], seed: int
) -> list[Worksheet]:
    """Dealt in the order of the students' ids, so that a newcomer changes nobody's board."""
    dealer = _dealer(source)
    keys = [reader.pk if reader else place for place, reader in enumerate(readers)]
    seen: set[Answers] = set()
    puzzles = {}
    for key in sorted(keys):
        rng = Random(f"{seed}:{key}")
        for _ in range(DEALS_FOR_A_SHEET):
            puzzles[key] = dealer(rng)
            if answers_of(puzzles[key]) not in seen:
                break
        seen.add(answers_of(puzzles[key]))
    return [Worksheet(at + 1, readers[at], puzzles[key]) for at, key in enumerate(keys)]


def _dealer(source: Source) -> Dealer:
    material = source.material
    large = material is not None and len(material.items) > LARGE_LIST
    groups = _without_shared_words(material.groups) if material and large else []

    def deal_one(rng: Random) -> Puzzle:
        puzzle: Puzzle | None = None
        if material and len(groups) >= SIZE:
            sample = tuple(
                replace(group, items=tuple(rng.sample(group.items, SIZE)))
                for group in rng.sample(groups, min(SAMPLE, len(groups)))
            )
            with suppress(DealError):
                few = replace(source, material=replace(material, groups=sample))
                puzzle = deal("connections", {}, few, rng)
        return puzzle or deal("connections", {}, source, rng)

    return deal_one


def _without_shared_words(groups: Sequence[Group]) -> list[Group]:
    """Any sample of these is fair, since no word fits two categories."""
    homes = Counter(normalise(item.text) for group in groups for item in group.items)
    cut = (
        replace(group, items=tuple(i for i in group.items if homes[normalise(i.text)] == 1))
        for group in groups
    )
    return [group for group in cut if len(group.items) >= SIZE]
