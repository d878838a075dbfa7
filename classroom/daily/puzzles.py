"""The daily puzzle: one board a day for each level, in each game that has one."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from typing import Any
from uuid import NAMESPACE_URL, UUID, uuid5

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classroom.accounts.models import User
from classroom.classes.access import level_of
from classroom.daily.days import school_day
from classroom.daily.models import DailyPuzzle
from classroom.record.boards import level_mix
from dictionary.prepared import prepared
from dictionary.snapshots import material_of
from games import codec
from games.dealing import DealError, deal, source_for, start_game
from games.kinds import GameKind
from games.models import Game
from games.registry import GAMES

NO_REPEAT_WITHIN = timedelta(days=366)


@dataclass(frozen=True, slots=True)
class Offer:
    kind: GameKind
    game: Game | None  # hers of today, once she has started it


def daily_kinds() -> dict[str, GameKind]:
    return {name: kind for name, kind in GAMES.items() if kind.daily}


def offers_for(player: User | None) -> list[Offer]:
    games = {}
    if player is not None:
        day = school_day()
        ids = [_game_id(player, kind, day) for kind in daily_kinds()]
        games = {game.kind: game for game in _games(ids)}
    return [Offer(kind, games.get(name)) for name, kind in daily_kinds().items()]


@prepared
def _games(ids: list[UUID]) -> QuerySet[Game]:
    return Game.objects.light().filter(pk__in=ids)


def todays_puzzle(kind: str, player: User | None) -> DailyPuzzle:
    """Raises DealError."""
    which = {"kind": kind, "level": level_of(player), "day": school_day()}
    if found := DailyPuzzle.objects.filter(**which).first():
        return found
    # If two deal at once, both get the one that was saved first.
    return DailyPuzzle.objects.get_or_create(_dealt(**which), **which)[0]  # type: ignore[arg-type]


def game_of(player: User, daily: DailyPuzzle) -> Game:
    """Her one game of it, however often she asks."""
    pk = _game_id(player, daily.kind, daily.day)
    with suppress(IntegrityError), transaction.atomic():
        if not Game.objects.filter(pk=pk).exists():
            puzzle: Any = codec.decode(GAMES[daily.kind].rules.Puzzle, daily.puzzle)
            options = daily.options | {"daily": daily.day.isoformat()}
            start_game(player, daily.kind, puzzle, options, pk=pk)
    return Game.objects.light().get(pk=pk)


def _game_id(player: User, kind: str, day: date) -> UUID:
    return uuid5(NAMESPACE_URL, f"daily/{player.username}/{kind}/{day}")


def _dealt(kind: str, level: int, day: date) -> dict[str, Any]:
    game, rng = GAMES[kind], Random()
    assert game.daily
    mix = level_mix(level) if game.needs_list else None
    source = source_for({"level": level}, material_of(mix) if mix else None)
    earlier = DailyPuzzle.objects.filter(kind=kind, level=level, day__gte=day - NO_REPEAT_WITHIN)
    used = set(earlier.values_list("gist", flat=True))
    candidates = list(game.daily(source, level))
    rng.shuffle(candidates)
    for choices in candidates:
        if choices.get(game.typed_answer) in used:
            continue
        with suppress(DealError):
            options = {"level": level} | choices
            puzzle = deal(kind, options, source, rng)
            if (gist := _gist(game, puzzle)) not in used:
                return {"gist": gist, "options": options, "puzzle": codec.encode(puzzle)}
    raise DealError(_("There is no puzzle today. Choose another game."))


def _gist(game: GameKind, puzzle: Any) -> str:
    """The same categories make the same puzzle, even with other words in them."""
    categories = [group.name for group in game.groups(puzzle)]
    return "|".join(sorted(categories or (game.answers or game.words)(puzzle)))
