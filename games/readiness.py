"""Which games a list can make, how much of it each practises and, where it cannot, what to add."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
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
    beginning = replace(source, material=source.material and _beginning(source.material))
    is_long, answers = len(material.groups) > SAMPLE_CATEGORIES, []
    for kind, game in GAMES.items():
        if (not is_long or _refusal(kind, beginning)) and (refusal := _refusal(kind, source)):
            answers.append(Readiness(kind, str(game.name), False, refusal, 0, words))
        else:
            note = game.offer(source) if with_notes else ""
            answers.append(
                Readiness(kind, str(game.name), True, note, game.practises(source), words)
            )
    return answers


def playable(material: Material) -> list[str]:
    """The kinds that it can make."""
    beginning, whole = source_for({}, _beginning(material)), cache(lambda: source_for({}, material))
    return [kind for kind in GAMES if not (_refusal(kind, beginning) and _refusal(kind, whole()))]


def _beginning(material: Material) -> Material:
    return replace(material, groups=material.groups[:SAMPLE_CATEGORIES])


def _refusal(kind: str, source: Source) -> str:
    try:
        deal(kind, {}, source, Random(0))
    except DealError as error:
        return str(error)
    return ""


def best_first(games: Iterable[Readiness]) -> list[Readiness]:
    """By the words practised. Among equals a game that teaches leads, and a check comes last."""
    return sorted(
        games, key=lambda each: (not each.ready, -each.practises, GAMES[each.kind].purpose.value)
    )


def quick_readiness(material: Material, teacher_ids: Iterable[int]) -> list[Readiness]:
    """For pages, the best first. A long list is first tried by its beginning alone."""
    if len(material.groups) > SAMPLE_CATEGORIES:
        games = best_first(readiness(_beginning(material), teacher_ids))
        if all(game.ready for game in games):
            note = f"The first {SAMPLE_CATEGORIES} categories are enough. Games draw on them all."
            return [replace(game, note=note, practises=0, words=0) for game in games]
    return best_first(readiness(material, teacher_ids))
