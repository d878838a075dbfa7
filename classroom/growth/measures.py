"""The measures of growth: see docs/measures.md."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from math import ceil
from typing import TYPE_CHECKING

from django.db.models import F, QuerySet
from django.utils.translation import gettext_lazy as _

from games.connections.rules import SIZE
from games.models import Game

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# On average, for a player who forgets no card: 3 - 2 ln 2 (Velleman and Warrington, 2013).
PERFECT_TURNS_A_PAIR = 1.61


def memory_par(pairs: int) -> int:
    """The turns that a perfect memory needs, rounded up."""
    return ceil(PERFECT_TURNS_A_PAIR * pairs)


@dataclass(frozen=True, slots=True)
class Result:
    """An ended game's figures: see games.engine.Summary and models.FiledGame."""

    kind: str
    ended_at: datetime
    status: str
    score: int
    reached: int
    goal: int
    mistakes: int
    hints: int
    right_answers: int
    longest_word: str
    is_replay: bool


def results_of(games: QuerySet[Game]) -> list[Result]:
    """Oldest first."""
    filed = {name: F(f"filed__{name}") for name in ("right_answers", "longest_word", "is_replay")}
    rows = games.filter(filed__isnull=False).annotate(**filed).order_by("ended_at", "pk")
    return [Result(*row) for row in rows.values_list(*(field.name for field in fields(Result)))]


def _connections(game: Result) -> float | None:
    if not (game.reached or game.mistakes):
        return None
    return game.right_answers / (SIZE - 1 + game.mistakes)


def _makewords(game: Result) -> float | None:
    return min(1, game.reached / game.goal) if game.right_answers or game.mistakes else None


def _memory(game: Result) -> float | None:
    return min(1, memory_par(game.goal) / game.score) if game.status == Game.Status.WON else None


@dataclass(frozen=True)
class Measure:
    kind: str
    name: "StrOrPromise"
    definition: "StrOrPromise"
    share: Callable[[Result], float | None]  # from 0 to 1, or None if the game shows nothing


MEASURES = (
    Measure(
        "connections",
        _("Groups found without help"),
        _(
            "A board solved with no hint and no wrong guess gets full marks. The chart shows the "
            "groups found without a hint, out of three (the last is free) plus the wrong guesses."
        ),
        _connections,
    ),
    Measure(
        "makewords",
        _("Share of the goal reached"),
        _("Words of the level that were found, with or without a hint, out of the game’s goal."),
        _makewords,
    ),
    Measure(
        "memory",
        _("Close to a perfect memory"),
        _("The turns that a perfect memory needs (about 1.61 a pair), out of the turns taken."),
        _memory,
    ),
)


def percent(share: float) -> int:
    """Halves round up, as a reader expects."""
    return int(share * 100 + 0.5 + 1e-9)


@dataclass(frozen=True)
class Spelling:
    """What stands beside the MakeWords chart."""

    points: int  # a game, on average
    longest_word: str
    accuracy: int


def spelling_of(games: Sequence[Result]) -> Spelling:
    accepted = sum(game.right_answers for game in games)
    return Spelling(
        points=int(sum(game.score for game in games) / len(games) + 0.5),
        longest_word=max((game.longest_word for game in games), key=len),
        accuracy=percent(accepted / (accepted + sum(game.mistakes for game in games))),
    )


@dataclass(frozen=True)
class Bests:
    perfect_boards: int  # Connections won with no mistake and no hint
    longest_word: str
    most_points: int
    fewest_turns: list[tuple[int, int]]  # (pairs, turns), for the largest sizes won


def bests_of(results: Sequence[Result], sizes: int = 2) -> Bests:
    fresh = [game for game in results if not game.is_replay]
    won = [game for game in fresh if game.status == Game.Status.WON]
    spelt = [game for game in fresh if game.kind == "makewords"]
    by_turns = sorted((game for game in won if game.kind == "memory"), key=lambda g: -g.score)
    return Bests(
        perfect_boards=sum(g.kind == "connections" and not (g.mistakes or g.hints) for g in won),
        longest_word=max((game.longest_word for game in spelt), key=len, default=""),
        most_points=max((game.score for game in spelt), default=0),
        fewest_turns=sorted({game.goal: game.score for game in by_turns}.items())[-sizes:],
    )
