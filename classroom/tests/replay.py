"""What the database holds of play, for checking against what the players were told."""

from collections import defaultdict
from dataclasses import asdict

from games.models import Game, Move
from games.records import outcomes_of, puzzle_of, state_of
from games.registry import GAMES


def stored_moves(id_prefix: str = "") -> dict[str, list[tuple[str, str]]]:
    """By game: each move's id and verdict, in order."""
    stored = defaultdict(list)
    moves = Move.objects.filter(move_id__startswith=id_prefix)
    for game_id, move_id, verdict in moves.values_list("game", "move_id", "verdict"):
        stored[str(game_id)].append((move_id, verdict))
    return stored


def replays(game: Game) -> bool:
    """Whether its state and figures are just what its moves lead to."""
    rules, puzzle, outcomes = GAMES[game.kind].rules, puzzle_of(game), outcomes_of(game)
    state = rules.State()
    for outcome in outcomes:
        state = rules.apply(puzzle, state, outcome)
    figures = asdict(rules.summary(puzzle, state)) | {"move_count": len(outcomes)}
    return state == state_of(game) and all(getattr(game, k) == v for k, v in figures.items())
