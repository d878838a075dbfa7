"""Reading a stored game back into the rules' own values."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.fields.json import KT

from dictionary.prepared import prepared
from games import codec, ledger
from games.engine import Outcome
from games.evidence import Findings
from games.models import Game, Move
from games.registry import GAMES

_GAMES_REMEMBERED = 50


def puzzle_of(game: Game) -> Any:
    codec.check_version(game.version)
    if "puzzle" not in vars(game):  # deferred
        return ledger.read_puzzle(game)
    return codec.decode(GAMES[game.kind].rules.Puzzle, game.puzzle)


def state_of(game: Game) -> Any:
    codec.check_version(game.version)
    return codec.decode(GAMES[game.kind].rules.State, game.state)


def outcome_of(move: Move) -> Outcome:
    return Outcome(move.verdict, move.points, move.detail)


def outcomes_of(game: Game) -> list[Outcome]:
    """Those that the game's state reflects, even if another tab has moved since it was read."""
    if not game.move_count:
        return []
    return [Outcome(*row) for row in _moves_up_to(game.pk, game.move_count)]


@prepared
def _moves_up_to(game: UUID, number: int) -> QuerySet[Move, Any]:
    moves = Move.objects.filter(game=game, number__lte=number)
    return moves.values_list("verdict", "points", "detail")


def findings_of(games: list[Game]) -> dict[Game, Findings]:
    """What each game shows about its words, with one query for all their moves."""
    outcomes = defaultdict(list)
    moves = Move.objects.filter(game__in=games).values_list("game", "verdict", "points", "detail")
    for game_id, verdict, points, detail in moves:
        outcomes[game_id].append(Outcome(verdict, points, detail))
    return {game: GAMES[game.kind].findings(puzzle_of(game), outcomes[game.pk]) for game in games}


def personal_best(game: Game) -> Game | None:
    """The player's best won game of the same kind, size and variant."""
    ranking = GAMES[game.kind].ranking
    return next(iter(_best(game.player_id, game.kind, game.variant, game.goal, ranking)), None)


@prepared
def _best(player: int, kind: str, variant: str, goal: int, ranking: Any) -> QuerySet[Game]:
    alike = Game.objects.light().filter(player=player, kind=kind, variant=variant, goal=goal)
    return alike.filter(status=Game.Status.WON).order_by(*ranking, "ended_at")[:1]


def earlier_values(player_id: int, kind: str, name: str) -> list[str]:
    """One text field of the puzzles of the player's latest games, the very latest last."""
    return [value for (value,) in reversed(_latest(player_id, kind, name))]


@prepared
def _latest(player: int, kind: str, name: Any) -> QuerySet[Game, Any]:
    games = Game.objects.filter(player=player, kind=kind).order_by("-started_at")
    return games.values_list(KT(f"puzzle__{name}"))[:_GAMES_REMEMBERED]
