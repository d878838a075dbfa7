"""Where a student stands on an assignment: the one definition, for every page."""

from collections import Counter, defaultdict, namedtuple
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Literal, NamedTuple
from uuid import UUID

from django.db.models import FilteredRelation, JSONField, Q, QuerySet

from classroom.accounts.models import User
from classroom.assignments.models import Assignment
from classroom.classes.models import Enrolment
from dictionary.prepared import instance_of, prepared
from games.grades import is_complete, is_graded, percent_of
from games.kinds import STUCK_MISTAKES  # noqa: F401 (released here)
from games.models import Game, GameQuerySet
from games.registry import GAMES
from games.tries import counted

Status = Literal["not_started", "in_progress", "done", "late", "excused"]
LABELS = {
    "not_started": "Not started",
    "in_progress": "In progress",
    "done": "Done",
    "late": "Done late",
    "excused": "Excused",
}

STUCK_AFTER = timedelta(minutes=2)


# A light game's columns as a named tuple. Building a Game costs as much as reading it, so that is
# left until a page asks for one.
Row = Any
_COLUMNS = [field.attname for field in Game._meta.fields if not isinstance(field, JSONField)]
# Enough to rank and grade one. Reading its id and its other times would cost as much again.
_Figures = namedtuple(
    "_Figures",
    "activity_id player_id kind attempt status ended_at score reached goal mistakes hints",
)
_Whole = namedtuple("_Whole", _COLUMNS)  # type: ignore[misc]


def _game(row: Row | None) -> Game | None:
    return instance_of(Game, _COLUMNS, row) if row else None


class Changes(NamedTuple):
    """An `Adjustment`, as reports read it."""

    excused: bool
    percent: int | None
    extra_tries: int
    due_at: datetime | None

    def due(self, usual: datetime | None) -> datetime | None:
        """More time is never less, even if the class's date has since been put back."""
        return max(usual, self.due_at) if usual and self.due_at else usual


@dataclass(frozen=True)
class Standing:
    status: Status
    tries: int = 0  # with the one in progress
    _best: Row | None = None
    _playing: Row | None = None
    changes: Changes | None = None  # that her teacher made for her

    @cached_property
    def game(self) -> Game | None:
        """The try that counts, else the one in progress."""
        return _game(self._best) or self.playing

    @cached_property
    def playing(self) -> Game | None:
        """The try in progress, even after an ended one."""
        return _game(self._playing)

    @property
    def is_done(self) -> bool:
        return self.status in ("done", "late")

    @property
    def is_excused(self) -> bool:
        return self.status == "excused"

    @property
    def is_overridden(self) -> bool:
        return self.changes is not None and self.changes.percent is not None

    @property
    def fell_short(self) -> bool:
        """Of the goal of a game that has one to reach: a test has only its grade."""
        best = self._best
        return self.is_done and not self.is_overridden and not is_complete(best)

    @property
    def percent(self) -> int | None:
        """Her grade, or how well a game went. None while nothing counts."""
        if not self.is_done:
            return None
        if self.changes and self.is_overridden:
            return self.changes.percent
        return percent_of(self._best)

    @property
    def label(self) -> str:
        """For teachers' pages."""
        if self.fell_short:
            return "Stopped short, late" if self.status == "late" else "Stopped short"
        return LABELS[self.status]

    @property
    def look(self) -> str:
        """The class that gives it its sign and colour."""
        return "short" if self.fell_short else self.status


NOT_STARTED = Standing("not_started")


def counted_games() -> GameQuerySet:
    """Released: a wrapper over `games.tries.counted`."""
    return counted()


def standings(
    assignments: Iterable[Assignment],
    students: Iterable[User] | None = None,
    *,
    with_games: bool = True,
) -> dict[tuple[UUID, int], Standing]:
    """By assignment id and student id, in three queries at most.

    A pair is there if the assignment is given to the student, or if she has played it. Without
    `students`, only those in its class now are considered. Without games, a standing has no
    `game` or `playing` to ask for.
    """
    if not (assignments := list(assignments)):
        return {}
    asked = None if students is None else {student.pk for student in students}
    (enrolled, changed), chosen = _enrolled(assignments, asked), _chosen(assignments)
    tries = _tries(assignments, asked, _Whole if with_games else _Figures)
    found = {}
    for assignment in assignments:
        pk, in_class = assignment.pk, enrolled[assignment.school_class_id]
        given = in_class if assignment.whole_class else in_class & chosen[pk]
        played = tries[assignment.activity_id]
        for student_id in given | (played.keys() & in_class if asked is None else played.keys()):
            changes = changed.get((pk, student_id)) if changed else None
            found[pk, student_id] = _standing(played[student_id], assignment.due_at, changes)
    return found


def standing_of(assignment: Assignment, student: User) -> Standing:
    games = _tries([assignment], {student.pk})[assignment.activity_id][student.pk]
    _, changed = _enrolled([assignment], {student.pk})
    return _standing(games, assignment.due_at, changed.get((assignment.pk, student.pk)))


def completion(found: dict[tuple[UUID, int], Standing]) -> tuple[Counter[UUID], Counter[UUID]]:
    """By assignment, how many are done, and of how many. The excused are in neither."""
    done = Counter(pk for (pk, _), standing in found.items() if standing.is_done)
    return done, Counter(pk for (pk, _), standing in found.items() if not standing.is_excused)


def _enrolled(
    assignments: list[Assignment], asked: set[int] | None
) -> tuple[dict[int, set[int]], dict[tuple[UUID, int], Changes]]:
    """Who is in each class now, and what was changed for whom."""
    classes = list({assignment.school_class_id for assignment in assignments})
    ids = [each.pk for each in assignments]
    enrolled, changed = defaultdict(set), {}
    for row in _enrolments(classes, ids, list(asked or ()), asked is None):
        class_id, student_id, removed_at, assignment_id, *changes = row
        if removed_at is None:
            enrolled[class_id].add(student_id)
        if assignment_id:
            changed[assignment_id, student_id] = Changes(*changes)
    return enrolled, changed


@prepared
def _enrolments(
    classes: list[int], assignments: list[UUID], students: list[int], of_all: bool
) -> QuerySet[Enrolment, Any]:
    enrolments = Enrolment.objects.filter(school_class__in=classes)
    if not of_all:
        enrolments = enrolments.filter(student__in=students)
    in_these = Q(student__adjustments__assignment__in=assignments)
    rows = enrolments.annotate(hers=FilteredRelation("student__adjustments", condition=in_these))
    columns = (f"hers__{name}" for name in ("assignment", *Changes._fields))
    return rows.values_list("school_class", "student", "removed_at", *columns)


def _chosen(assignments: list[Assignment]) -> dict[UUID, set[int]]:
    for_some = [assignment.pk for assignment in assignments if not assignment.whole_class]
    chosen = defaultdict(set)
    if for_some:
        rows = Assignment.chosen.through.objects.filter(assignment__in=for_some)
        for assignment_id, student_id in rows.values_list("assignment", "user"):
            chosen[assignment_id].add(student_id)
    return chosen


def _tries(
    assignments: list[Assignment], asked: set[int] | None, row: Any = _Whole
) -> dict[int, dict[int, list[Row]]]:
    activities = [each.activity_id for each in assignments]
    tries: dict[int, dict[int, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for game in map(row._make, _games(activities, list(asked or ()), asked is None, row._fields)):
        tries[game.activity_id][game.player_id].append(game)
    return tries


@prepared
def _games(
    activities: list[int], players: list[int], of_all: bool, columns: tuple[str, ...]
) -> QuerySet[Game, Any]:
    games = counted().filter(activity__in=activities)
    return (games if of_all else games.filter(player__in=players)).values_list(*columns)


def _standing(games: list[Row], due_at: datetime | None, changes: Changes | None) -> Standing:
    if not (games or changes):
        return NOT_STARTED
    due_at = changes.due(due_at) if changes else due_at
    if len(games) == 1 and games[0].ended_at:  # nearly all of a year's thousands
        best, playing = games[0], None
    else:
        playing = next((game for game in games if game.ended_at is None), None)
        best = _try_that_counts([game for game in games if game.ended_at], due_at)
    status: Status
    if changes and changes.excused:
        status = "excused"
    elif best:
        status = "late" if due_at and best.ended_at > due_at else "done"
    elif changes and changes.percent is not None:
        status = "done"
    else:
        status = "in_progress" if playing else "not_started"
    return Standing(status, len(games), best, playing, changes)


def _try_that_counts(ended: list[Row], due_at: datetime | None) -> Row | None:
    """Her best. But a game solved in time stands: practising it later must not make her late."""
    if len(ended) < 2:
        return next(iter(ended), None)
    in_time = [game for game in ended if due_at and game.ended_at <= due_at]
    solved = [game for game in in_time if game.reached >= game.goal and not is_graded(game.kind)]
    return min(solved or ended, key=lambda game: (merit(game), game.attempt))


def merit(game: Game) -> tuple[int, ...]:
    """Sorts games of one kind from best to worst."""
    return tuple(
        -getattr(game, column[1:]) if column.startswith("-") else getattr(game, column)
        for column in GAMES[game.kind].ranking
    )


def seems_stuck(game: Game, now: datetime) -> bool:
    """Whether an unfinished game, short of its goal, has stalled or is going badly."""
    is_idle = now - game.updated_at >= STUCK_AFTER
    return game.is_playing and game.reached < game.goal and GAMES[game.kind].stuck(game, is_idle)
