"""A measure over time, and where its chart's marks go."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from statistics import fmean

from classroom.growth.measures import MEASURES, Measure, Result, Spelling, percent, spelling_of

FEWEST_GAMES = 5
MOST_POINTS = 10
SMALLEST_RISE = 5  # percentage points

# The plot's edges in the viewBox of growth/trend.html.
LEFT, RIGHT, TOP, BOTTOM = 54, 284, 22, 122

Scored = tuple[Result, float]


@dataclass(frozen=True)
class Point:
    """The average of one or more games in a row."""

    first: datetime
    last: datetime
    games: int
    percent: int
    x: int

    @property
    def y(self) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * self.percent / 100)


@dataclass(frozen=True)
class Trend:
    measure: Measure
    games: int
    spelling: Spelling | None = None
    points: tuple[Point, ...] = ()  # none with too few games
    # The averages of the first and the second half of the games.
    earlier: int = 0
    later: int = 0

    @property
    def games_needed(self) -> int:
        return max(0, FEWEST_GAMES - self.games)

    @property
    def is_rising(self) -> bool:
        return self.later - self.earlier >= SMALLEST_RISE


def trends_of(results: Sequence[Result]) -> list[Trend]:
    return [_trend(measure, results) for measure in MEASURES]


def _trend(measure: Measure, results: Sequence[Result]) -> Trend:
    alike = (game for game in results if game.kind == measure.kind and not game.is_replay)
    scored = [(game, share) for game in alike if (share := measure.share(game)) is not None]
    has_spelling = scored and measure.kind == "makewords"
    spelling = spelling_of([game for game, _ in scored]) if has_spelling else None
    if len(scored) < FEWEST_GAMES:
        return Trend(measure, len(scored), spelling)
    half = len(scored) // 2
    earlier, later = _average(scored[:half]), _average(scored[half:])
    return Trend(measure, len(scored), spelling, _points(scored), earlier, later)


def _average(scored: Sequence[Scored]) -> int:
    return percent(fmean(share for _, share in scored))


def _points(scored: Sequence[Scored]) -> tuple[Point, ...]:
    count = min(len(scored), MOST_POINTS)
    cuts = [len(scored) * step // count for step in range(count + 1)]
    runs = (scored[start:end] for start, end in pairwise(cuts))
    return tuple(
        Point(
            first=run[0][0].ended_at,
            last=run[-1][0].ended_at,
            games=len(run),
            percent=_average(run),
            x=LEFT + (RIGHT - LEFT) * step // (count - 1),
        )
        for step, run in enumerate(runs)
    )
