"""A unit as one student walks it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from classroom.accounts.models import User
from classroom.assignments.models import Assignment, Unit
from classroom.assignments.tasks import Task, tasks_of
from dictionary.prepared import prepared


@dataclass(frozen=True)
class Stop:
    task: Task
    state: str  # "done", "excused", "open", "waiting" for its day, "locked" or "ended"


@dataclass(frozen=True)
class Path:
    unit: Unit
    stops: list[Stop]

    @property
    def next(self) -> Stop | None:
        """The step that she is in the middle of, or else the first that she can start."""
        ready = [stop for stop in self.stops if stop.state == "open"]
        return min(ready, key=lambda stop: not stop.task.standing.playing, default=None)

    @property
    def waiting(self) -> Stop | None:
        return next((stop for stop in self.stops if stop.state == "waiting"), None)

    @property
    def is_over(self) -> bool:
        return not (self.next or self.waiting)


def paths_of(student: User, units: Iterable[Unit], now: datetime) -> list[Path]:
    """In the units' order. A student in two of a unit's classes walks it in each."""
    units = list(units)
    steps = _steps(student.pk, [unit.pk for unit in units])
    by_class: dict[object, dict[int, list[Task]]] = defaultdict(lambda: defaultdict(list))
    for task in tasks_of(student, steps, now):
        if step := task.assignment.step:
            by_class[step.unit_id][task.assignment.school_class_id].append(task)
    return [_path(unit, tasks) for unit in units for tasks in by_class[unit.pk].values()]


@prepared
def _steps(student: int, units: list[UUID]) -> QuerySet[Assignment]:
    hers = Assignment.objects.given_to(User(pk=student)).filter(step__unit__in=units)
    return hers.light().select_related("step").order_by("step__position")


def _path(unit: Unit, tasks: list[Task]) -> Path:
    stops, is_held = [], False
    for task in tasks:
        stops.append(Stop(task, _state(task, is_held)))
        is_held = is_held or (unit.in_order and task.holds_back)
    return Path(unit, stops)


def _state(task: Task, is_held: bool) -> str:
    assignment, standing = task.assignment, task.standing
    if standing.is_excused:
        return "excused"
    if standing.playing and not standing.is_done:
        return "open"
    if standing.is_done and not _has_a_try_to_take(task):
        return "done"
    if assignment.closed_at:
        return "ended"
    if assignment.opens_at and task.now < assignment.opens_at:
        return "waiting"
    return "locked" if is_held else "open"


def _has_a_try_to_take(task: Task) -> bool:
    """One that her teacher gave to her alone."""
    standing, allowed = task.standing, task.assignment.tries
    if not (standing.changes and standing.changes.extra_tries and allowed):
        return False
    return not task.assignment.closed_at and (bool(standing.playing) or standing.tries < allowed)
