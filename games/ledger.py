"""The statements of a move, in plain SQL: building them with the ORM costs more than the rest."""

import json
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.backends.utils import CursorWrapper

from games import codec
from games.engine import Outcome, Status
from games.models import Game
from games.registry import GAMES

# Puzzles never change, so each is decoded once. The bounds keep a worker's memory small.
CACHED_PUZZLES = 1024
LONGEST_CACHED_PUZZLE = 16_000
_LONGEST_OF_ALL = 64_000


@dataclass(frozen=True, slots=True)
class LockedGame:
    key: str
    kind: str
    activity_id: int | None
    move_count: int
    puzzle: Any
    state: Any


def _decode_puzzle(kind: str, text: str) -> Any:
    return codec.decode(GAMES[kind].rules.Puzzle, json.loads(text))


_cached_puzzle = lru_cache(maxsize=CACHED_PUZZLES)(_decode_puzzle)
_cached_long_puzzle = lru_cache(maxsize=32)(_decode_puzzle)  # few, and the dearest to decode


def _puzzle(kind: str, text: str) -> Any:
    if len(text) <= LONGEST_CACHED_PUZZLE:
        return _cached_puzzle(kind, text)
    return (_cached_long_puzzle if len(text) <= _LONGEST_OF_ALL else _decode_puzzle)(kind, text)


def read_puzzle(game: Game) -> Any:
    """Decoded once for its board and all its moves."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT puzzle FROM games_game WHERE id = %s", [game.pk.hex])
        row = cursor.fetchone()
    if row is None:
        raise Game.DoesNotExist
    return _puzzle(game.kind, row[0])


def lock_game(cursor: CursorWrapper, game_id: UUID, player_id: int) -> LockedGame:
    # SQLite has no row locks: its transaction already holds the one write lock.
    lock = " FOR UPDATE" if cursor.db.features.has_select_for_update else ""
    cursor.execute(
        "SELECT kind, activity_id, move_count, version, puzzle, state FROM games_game"
        f" WHERE id = %s AND player_id = %s{lock}",
        [game_id.hex, player_id],
    )
    row = cursor.fetchone()
    if row is None:
        raise Game.DoesNotExist
    kind, activity_id, move_count, version, puzzle, state = row
    codec.check_version(version)
    state = codec.decode(GAMES[kind].rules.State, json.loads(state))
    return LockedGame(game_id.hex, kind, activity_id, move_count, _puzzle(kind, puzzle), state)


def known_outcome(cursor: CursorWrapper, game: LockedGame, move_id: str) -> Outcome | None:
    cursor.execute(
        "SELECT verdict, points, detail FROM games_move WHERE game_id = %s AND move_id = %s",
        [game.key, move_id],
    )
    row = cursor.fetchone()
    return Outcome(row[0], row[1], json.loads(row[2])) if row else None


def append(
    cursor: CursorWrapper,
    game: LockedGame,
    move_id: str,
    outcome: Outcome,
    state: Any,
    now: datetime,
) -> bool:
    """Released. Records one move and the state that follows from it, unless its id is known."""
    if is_new := add_move(cursor, game, move_id, outcome, now):
        store_state(cursor, game, state, game.move_count + 1, now)
    return is_new


def add_move(
    cursor: CursorWrapper, game: LockedGame, move_id: str, outcome: Outcome, now: datetime
) -> bool:
    """Unless its id is known. `store_state` must follow in the same transaction."""
    at = cursor.db.ops.adapt_datetimefield_value(now)
    judged = (outcome.verdict, outcome.points, json.dumps(outcome.detail))
    cursor.execute(
        "INSERT INTO games_move (game_id, number, move_id, verdict, points, detail, made_at)"
        " VALUES (%s, %s, %s, %s, %s, %s, %s) ON CONFLICT (game_id, move_id) DO NOTHING",
        [game.key, game.move_count + 1, move_id, *judged, at],
    )
    return bool(cursor.rowcount)


def store_state(
    cursor: CursorWrapper, game: LockedGame, state: Any, move_count: int, now: datetime
) -> None:
    """With the figures that follow from it."""
    at = cursor.db.ops.adapt_datetimefield_value(now)
    summary = GAMES[game.kind].rules.summary(game.puzzle, state)
    ended_at = None if summary.status is Status.PLAYING else at
    figures = (summary.score, summary.reached, summary.mistakes, summary.hints)
    cursor.execute(
        "UPDATE games_game SET state = %s, status = %s, score = %s, reached = %s, mistakes = %s,"
        " hints = %s, move_count = %s, updated_at = %s, ended_at = %s WHERE id = %s",
        [
            *(json.dumps(codec.encode(state)), summary.status.value, *figures),
            *(move_count, at, ended_at, game.key),
        ],
    )
