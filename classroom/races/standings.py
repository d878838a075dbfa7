"""Who is ahead, and what the wall may say of it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from statistics import mean

from classroom.races.models import Race, Racer
from dictionary.material import Item
from dictionary.text import normalise
from games.evidence import Mark
from games.models import Game
from games.records import findings_of
from games.registry import GAMES

TEAMS = (("Rockets", "🚀"), ("Rainbows", "🌈"), ("Stars", "⭐"), ("Comets", "☄️"))
_MOST_LEADERS = 5
_PODIUM = 3
_MOST_MISSED = 6
_POINTS_A_MINUTE = 12  # a good pace, which reaches the flag
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Runner:
    racer: Racer
    points: int


@dataclass(frozen=True, slots=True)
class Team:
    name: str
    picture: str
    points: float  # the average, so that a larger team gains nothing


def runners(race: Race) -> list[Runner]:
    """The leaders first. Ties go to fewer mistakes, then to the board that was solved sooner."""
    racers = race.racers.filter(removed=False).select_related("game").order_by("pk")
    found = [
        Runner(racer, GAMES[racer.game.kind].race_points(racer.game) if racer.game else 0)
        for racer in racers.defer("game__puzzle", "game__state", "game__options")
    ]

    def rank(runner: Runner) -> tuple[int, int, datetime]:
        game = runner.racer.game
        won_at = game.ended_at if game and game.status == Game.Status.WON else None
        return -runner.points, game.mistakes if game else 0, won_at or _NEVER

    return sorted(found, key=rank)


def leaders(ranked: list[Runner], most: int = _MOST_LEADERS) -> list[Runner]:
    """Those whom the wall names: never the last, nor so many that the last could be guessed."""
    count = min(most, max(1, (len(ranked) + 1) // 2, min(_PODIUM, len(ranked) - 1)))
    return [runner for runner in ranked[:count] if runner.points]


def podium(ranked: list[Runner]) -> list[Runner]:
    return leaders(ranked, _PODIUM)


def teams(race: Race, ranked: list[Runner]) -> list[Team]:
    points: dict[int | None, list[int]] = defaultdict(list)
    for runner in ranked:
        if runner.racer.game_id:
            points[runner.racer.team].append(runner.points)
    return [Team(*TEAMS[team], round(mean(points[team] or [0]), 1)) for team in range(race.teams)]


def track_length(race: Race, ranked: list[Runner]) -> int:
    """The points at the flag: those of a faultless board, or else of a good pace."""
    game = next((runner.racer.game for runner in ranked if runner.racer.game), None)
    if game is None:
        return 1
    kind, faultless = GAMES[game.kind], Game(reached=game.goal)
    return max(kind.race_points(faultless) or _POINTS_A_MINUTE * race.minutes, ranked[0].points)


def missed(games: list[Game]) -> list[tuple[Item, int]]:
    """The words that most of these games slipped on, each with how many did."""
    items: dict[str, Item] = {}
    counts: Counter[str] = Counter()
    for findings in findings_of(games).values():
        signs = findings.signs
        slips = {normalise(sign.item.text): sign.item for sign in signs if sign.mark is Mark.SLIP}
        items |= slips
        counts.update(slips.keys())
    return [(items[key], count) for key, count in counts.most_common(_MOST_MISSED)]
