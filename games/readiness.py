"""Which games a list can make, how much of it each practises and, where it cannot, what to add."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from dictionary.material import Material
from dictionary.text import normalise
from games.dealing import DealError, deal, source_for
from games.engine import Source
from games.registry import GAMES

SAMPLE_CATEGORIES = 200


@dataclass(frozen=True)
class Readiness:
    kind: str
    name: str
    ready: bool
    note: str
    practises: int = 0  # of the list's words
    words: int = 0  # all its different words; 0 if they were not counted

    @property
    def share(self) -> str:
        return f"{self.practises:,} of your {self.words:,} words" if self.words else ""

    @property
    def preselected(self) -> dict[str, Any]:
        return GAMES[self.kind].preselected


def readiness(
    material: Material, teacher_ids: Iterable[int] = (), *, with_notes: bool = True
) -> list[Readiness]:
    """Each game with its default options, found by really dealing it."""
    source = source_for({}, material, teacher_ids)
    words = len({normalise(item.text) for item in material.items})
    answers = []
    for kind, game in GAMES.items():
        try:
            _try(kind, source)
            note, practises = game.offer(source) if with_notes else "", game.practises(source)
            answers.append(Readiness(kind, str(game.name), True, note, practises, words))
        except DealError as error:
            answers.append(Readiness(kind, str(game.name), False, str(error), 0, words))
    return answers


def playable(material: Material) -> list[str]:
    """The kinds that it can make."""
    source, kinds = source_for({}, material), []
    for kind in GAMES:
        with suppress(DealError):
            _try(kind, source)
            kinds.append(kind)
    return kinds


def _try(kind: str, source: Source) -> None:
    """Raises DealError. That a long list's beginning deals is enough."""
    if source.material and len(source.material.groups) > SAMPLE_CATEGORIES:
        beginning = replace(source.material, groups=source.material.groups[:SAMPLE_CATEGORIES])
        with suppress(DealError):
            deal(kind, {}, replace(source, material=beginning), Random(0))
            return
    deal(kind, {}, source, Random(0))


def best_first(games: Iterable[Readiness]) -> list[Readiness]:
    """By the words practised. Among equals a game that teaches leads, and a check comes last."""
    return sorted(
        games, key=lambda each: (not each.ready, -each.practises, GAMES[each.kind].purpose.value)
    )


def quick_readiness(material: Material, teacher_ids: Iterable[int]) -> list[Readiness]:
    """For pages, the best first. A long list is first tried by its beginning alone."""
    if len(material.groups) > SAMPLE_CATEGORIES:
        beginning = replace(material, groups=material.groups[:SAMPLE_CATEGORIES])
        games = best_first(readiness(beginning, teacher_ids))
        if all(game.ready for game in games):
            note = f"The first {SAMPLE_CATEGORIES} categories are enough. Games draw on them all."
            return [replace(game, note=note, practises=0, words=0) for game in games]
    return best_first(readiness(material, teacher_ids))
