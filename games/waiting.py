"""Moves that waited in a browser: several at once, and some after the teacher ended the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils import timezone

from dictionary.prepared import prepared
from games import engine
from games.engine import Fields
from games.models import Game, Move
from games.play import ENDED_FOR_PLAYER, FINISH, Played, make_in_turn, make_move
from games.registry import GAMES
from games.rulings import ruled

LATEST = timedelta(days=1)


class Waiting(NamedTuple):
    move_id: str
    fields: Fields


def make_moves(
    game_id: UUID,
    player_id: int,
    moves: Sequence[Waiting],
    *,
    is_paused: Callable[[int], bool] | None = None,
    allows_late: Callable[[int], bool] | None = None,
    now: datetime | None = None,
) -> list[Played]:
    """As `make_move` for each in turn.

    Guesses still count within a day of the game's being ended for her, if its kind takes late
    moves and `allows_late` says so of its activity.
    """
    now = now or timezone.now()
    played = make_in_turn(game_id, player_id, moves, is_paused=is_paused, now=now)
    late = [
        place
        for place, each in enumerate(played)
        if each.outcome.verdict == engine.FINISHED and "action" not in moves[place].fields
    ]
    if not (late and allows_late):
        return played
    with transaction.atomic():
        game = Game.objects.select_for_update().defer("puzzle").get(pk=game_id)
        if _is_open_to_late_moves(game, now) and allows_late(game.activity_id or 0):
            taken = _take_late(game, [moves[place] for place in late], now)
            for place, each in zip(late, taken, strict=True):
                played[place] = replace(each, is_late=True)
    return played


def was_ended_for_player(game: Game) -> bool:
    """Whether a set game was stopped, rather than played to its end."""
    stopped = game.activity_id is not None and game.status == Game.Status.FINISHED
    return stopped and bool(_endings(game.pk))


@prepared
def _endings(game: UUID) -> QuerySet[Move, Any]:
    return Move.objects.filter(game=game, move_id=ENDED_FOR_PLAYER).values_list("number")


def late_moves() -> QuerySet[Move]:
    """Players' own moves that follow the end of their game. Only the server's ids hold a colon."""
    end = Move.objects.filter(game=OuterRef("game"), move_id=ENDED_FOR_PLAYER)
    after = Move.objects.filter(number__gt=Subquery(end.order_by().values("number")))
    return after.exclude(move_id__contains=":")


def with_late_moves(games: QuerySet[Game]) -> QuerySet[Game]:
    end = Move.objects.filter(game=OuterRef("pk"), move_id=ENDED_FOR_PLAYER)
    stopped = games.filter(move_count__gt=Subquery(end.order_by().values("number")))
    return stopped.filter(Exists(late_moves().filter(game=OuterRef("pk"))))


def _is_open_to_late_moves(game: Game, now: datetime) -> bool:
    recent = game.ended_at is not None and now - game.ended_at <= LATEST
    return GAMES[game.kind].takes_late_moves and recent and was_ended_for_player(game)


@transaction.atomic
def _take_late(game: Game, moves: Sequence[Waiting], now: datetime) -> list[Played]:
    """Opens the game for these moves alone. A second Finish keeps its history true to its state."""
    row = Game.objects.filter(pk=game.pk)
    row.update(state=game.state | {"status": Game.Status.PLAYING.value})
    played = make_in_turn(game.pk, game.player_id, moves, now=now)
    if not any(each.is_new for each in played):
        transaction.set_rollback(True)
        return played
    make_move(game.pk, game.player_id, f"{ENDED_FOR_PLAYER}:{game.move_count}", FINISH, now=now)
    row.update(ended_at=game.ended_at)  # the wait was not hers, so it must not make her late
    ruled.send(Game, game_id=game.pk)
    return played
