"""A class's gradebook, games and moves as rows for a spreadsheet, with times in its zone."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, tzinfo
from uuid import UUID

from django.db.models import F, QuerySet

from classroom.assignments.standing import Standing
from classroom.classes.access import games_of_class
from classroom.classes.models import SchoolClass
from classroom.progress.gradebook import assignments_of, gradebook_of
from classroom.progress.sheets import reader_for
from games.engine import Outcome
from games.models import Game, Move
from games.registry import GAMES

Rows = Iterator[Sequence[object]]

# Games are read in batches, so that a slow download holds neither a cursor nor a year in memory.
GAMES_A_BATCH = 500
_GAME_HEADER = ("Student", "Student id", "Assignment", "Game", "Root or list", "Game id")


def _time(moment: datetime | None, zone: tzinfo) -> str:
    return f"{moment.astimezone(zone):%Y-%m-%d %H:%M:%S}" if moment else ""


def _cell(standing: Standing | None) -> tuple[object, ...]:
    if standing is None or standing.game is None:
        return (standing.label if standing else "Not given", "", "")
    game = standing.game
    percent = min(100, 100 * game.reached // game.goal) if game.goal else ""
    return (standing.label, GAMES[game.kind].result(game), percent)


def gradebook_rows(school_class: SchoolClass) -> Rows:
    assignments = list(assignments_of(school_class).reverse())
    parts = ("status", "result", "% of goal")
    yield ("Student", "Student id", *(f"{a.title}: {part}" for a in assignments for part in parts))
    for student, cells in gradebook_of(school_class, assignments).rows:
        yield (student.name, student.school_id, *(part for c in cells for part in _cell(c)))


def _batches(school_class: SchoolClass, games: QuerySet[Game]) -> Iterator[list[Game]]:
    """Oldest first."""
    order = ("started_at", "id")
    ids = list(games_of_class(school_class).order_by(*order).values_list("pk", flat=True))
    named = games.select_related("player").annotate(set_as=F("activity__assignment__title"))
    for start in range(0, len(ids), GAMES_A_BATCH):
        yield list(named.filter(pk__in=ids[start : start + GAMES_A_BATCH]).order_by(*order))


def _about(game: Game) -> tuple[object, ...]:
    assignment = getattr(game, "set_as", None) or "Free play"
    player, name = game.player, GAMES[game.kind].name
    return (player.name, player.school_id, assignment, name, game.title, game.pk)


def game_rows(school_class: SchoolClass) -> Rows:
    zone = school_class.zone
    yield (
        *(*_GAME_HEADER, "Try", "Status", f"Started ({zone})", f"Ended ({zone})", "Seconds"),
        *("Result", "Score", "Reached", "Goal", "Mistakes", "Hints", "Moves"),
    )
    for batch in _batches(school_class, Game.objects.light()):
        for game in batch:
            yield (
                *(*_about(game), game.attempt, game.get_status_display()),
                *(_time(game.started_at, zone), _time(game.ended_at, zone)),
                *(round(game.duration.total_seconds()), GAMES[game.kind].result(game), game.score),
                *(game.reached, game.goal, game.mistakes, game.hints, game.move_count),
            )


def _moves_of(games: list[Game]) -> dict[UUID, list[tuple[int, datetime, Outcome]]]:
    moves = Move.objects.filter(game__in=games).order_by("game", "number")
    by_game = defaultdict(list)
    for game_id, number, made_at, *outcome in moves.values_list(
        "game", "number", "made_at", "verdict", "points", "detail"
    ):
        by_game[game_id].append((number, made_at, Outcome(*outcome)))
    return by_game


def move_rows(school_class: SchoolClass) -> Rows:
    zone = school_class.zone
    yield (*_GAME_HEADER, "Move", f"Time ({zone})", "Entry", "Verdict", "Points", "Remark")
    for batch in _batches(school_class, Game.objects.defer("state", "options")):
        moves = _moves_of(batch)
        for game in batch:
            about, read = _about(game), reader_for(game)
            for number, made_at, outcome in moves[game.pk]:
                line, when = read(outcome), _time(made_at, zone)
                yield (*about, number, when, line.text, line.verdict, outcome.points, line.remark)


EXPORTS: dict[str, Callable[[SchoolClass], Rows]] = {
    "gradebook": gradebook_rows,
    "games": game_rows,
    "moves": move_rows,
}
