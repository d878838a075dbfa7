"""Which games a list can make and, where it cannot, what to add."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from dictionary.material import Material
from games.dealing import DealError, deal, source_for
from games.registry import GAMES


@dataclass(frozen=True)
class Readiness:
    kind: str
    name: str
    ready: bool
    note: str


def readiness(material: Material, teacher_ids: Iterable[int] = ()) -> list[Readiness]:
    """Each game with its default options, found by really dealing it."""
    source = source_for({}, material, teacher_ids)
    answers = []
    for kind, game in GAMES.items():
        try:
            deal(kind, {}, source, Random(0))
            answers.append(Readiness(kind, str(game.name), True, game.offer(source)))
        except DealError as error:
            answers.append(Readiness(kind, str(game.name), False, str(error)))
    return answers
