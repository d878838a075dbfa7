"""The only writer of moves. A move is one short transaction whose cost does not grow."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper
from django.utils import timezone

from games import engine, ledger
from games.codec import NewerVersionError
from games.engine import Action, Fields, Outcome, RefusalError, Rules, Status
from games.models import Game
from games.registry import GAMES

MOST_MOVES = 5_000
MOVE_ID = re.compile(r"[A-Za-z0-9-]{1,64}")
# The id of a Finish made on the player's behalf. MOVE_ID has no colon, so she cannot send it.
ENDED_FOR_PLAYER = "server:end"
FINISH: Fields = {"action": [Action.FINISH.value]}


class PausedError(Exception):
    """Nothing was saved, and the move should be sent again later."""


@dataclass(frozen=True, slots=True)
class Played:
    kind: str
    puzzle: Any
    state: Any
    move_count: int
    outcome: Outcome
    is_new: bool = False  # false for a move already known, and for one that was not recorded
    is_late: bool = False  # taken after the game's end: see waiting.py

    @property
    def is_over(self) -> bool:
        return self.state.status is not Status.PLAYING


def make_move(
    game_id: UUID,
    player_id: int,
    move_id: str,
    fields: Fields,
    *,
    is_paused: Callable[[int], bool] | None = None,
    now: datetime | None = None,
) -> Played:
    """Judges and records a move, once however often it is sent.

    `is_paused` is asked about the game's activity. Raises Game.DoesNotExist unless the game is
    this player's.
    """
    return make_in_turn(game_id, player_id, [(move_id, fields)], is_paused=is_paused, now=now)[0]


def make_in_turn(
    game_id: UUID,
    player_id: int,
    moves: Iterable[tuple[str, Fields]],
    *,
    is_paused: Callable[[int], bool] | None = None,
    now: datetime | None = None,
) -> list[Played]:
    """As `make_move` for each id and its fields, with the game locked, read and written once."""
    with transaction.atomic(savepoint=False), connection.cursor() as cursor:
        try:
            game = ledger.lock_game(cursor, game_id, player_id)
            paused = bool(game.activity_id and is_paused and is_paused(game.activity_id))
            return _take_all(cursor, game, moves, paused, now or timezone.now())
        except (Game.DoesNotExist, NewerVersionError, PausedError) as error:
            refusal = error  # nothing is written, so a caller's own transaction can go on
    raise refusal


def _take_all(
    cursor: CursorWrapper,
    game: ledger.LockedGame,
    moves: Iterable[tuple[str, Fields]],
    paused: bool,
    now: datetime,
) -> list[Played]:
    played: list[Played] = []
    stored_count = game.move_count
    for move_id, fields in moves:
        if played:
            game = replace(game, state=played[-1].state, move_count=played[-1].move_count)
        played.append(_take(cursor, game, move_id, fields, paused, now))
    if played and played[-1].move_count > stored_count:
        ledger.store_state(cursor, game, played[-1].state, played[-1].move_count, now)
    return played


def _take(
    cursor: CursorWrapper,
    game: ledger.LockedGame,
    move_id: str,
    fields: Fields,
    paused: bool,
    now: datetime,
) -> Played:
    rules, puzzle, state = GAMES[game.kind].rules, game.puzzle, game.state

    has_id = bool(MOVE_ID.fullmatch(move_id)) or move_id.startswith(ENDED_FOR_PLAYER)

    # Looked up only when the move cannot be recorded, which spares every new move a query.
    def earlier() -> Outcome | None:
        return ledger.known_outcome(cursor, game, move_id) if has_id else None

    def unrecorded(outcome: Outcome) -> Played:
        return Played(game.kind, puzzle, state, game.move_count, earlier() or outcome)

    if state.status is not Status.PLAYING:
        return unrecorded(Outcome(engine.FINISHED))
    if paused and not earlier():
        raise PausedError
    try:
        move = _parse(rules, puzzle, fields, has_id, game.move_count)
    except RefusalError as refusal:
        detail = {"reason": refusal.reason, **refusal.facts}
        return unrecorded(Outcome(engine.MALFORMED, detail=detail))

    outcome = rules.judge(puzzle, state, GAMES[game.kind].consult(puzzle, state, move))
    if outcome.verdict in engine.UNRECORDED:
        return unrecorded(outcome)
    after = rules.apply(puzzle, state, outcome)
    if not ledger.add_move(cursor, game, move_id, outcome, now):
        return unrecorded(outcome)
    return Played(game.kind, puzzle, after, game.move_count + 1, outcome, is_new=True)


def _parse(rules: Rules, puzzle: Any, fields: Fields, has_id: bool, moves_made: int) -> Any:
    if not has_id:
        raise RefusalError(engine.MALFORMED)
    action = None
    if "action" in fields:
        try:
            action = Action(engine.one_field(fields, "action"))
        except ValueError:
            raise RefusalError(engine.MALFORMED) from None
    if moves_made >= MOST_MOVES and action not in (Action.FINISH, Action.GIVE_UP):
        raise RefusalError("too_many_moves", limit=MOST_MOVES)
    return action or rules.parse(puzzle, fields)
