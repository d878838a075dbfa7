"""Students by assignments. docs/reports.md defines each figure."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from uuid import UUID

from django.db.models import Q, QuerySet

from classroom.accounts.models import User
from classroom.assignments.grouping import in_groups
from classroom.assignments.models import Assignment, Unit
from classroom.assignments.standing import Standing, completion, standings
from classroom.classes.models import SchoolClass
from classroom.classes.names import in_name_order
from games.grades import is_graded

Standings = dict[tuple[UUID, int], Standing]


@dataclass(frozen=True)
class Column:
    assignment: Assignment
    done: int
    given: int
    average: int | None = None


@dataclass(frozen=True)
class Averages:
    quizzes: int | None = None
    practice: int | None = None


@dataclass(frozen=True)
class Gradebook:
    columns: list[Column]
    # A cell is None where the assignment was not given to the student.
    rows: list[tuple[User, list[Standing | None]]]
    averages: dict[int, Averages] = field(default_factory=dict)  # by student
    # Those who were moved to another class. They count in no column's figures.
    moved: set[int] = field(default_factory=set)

    @property
    def groups(self) -> list[tuple[Unit | None, list[Column]]]:
        by_unit = groupby(self.columns, key=lambda column: column.assignment.unit)
        return [(unit, list(columns)) for unit, columns in by_unit]

    @property
    def present(self) -> list[tuple[User, list[Standing | None]]]:
        return [row for row in self.rows if row[0].pk not in self.moved]

    @property
    def class_averages(self) -> Averages:
        each = [self.averages[student.pk] for student, _ in self.present]
        return Averages(average(a.quizzes for a in each), average(a.practice for a in each))


def average(percents: Iterable[int | None]) -> int | None:
    """Of those that there are, with a half rounded up."""
    known = [percent for percent in percents if percent is not None]
    return (2 * sum(known) + len(known)) // (2 * len(known)) if known else None


def assignments_of(school_class: SchoolClass) -> QuerySet[Assignment]:
    """Newest first."""
    light = school_class.assignments.defer("activity__material", "activity__puzzle")
    return light.select_related("activity", "step__unit").order_by("-created_at", "id")


def whole_gradebook(school_class: SchoolClass, *, with_games: bool = True) -> Gradebook:
    """Oldest first, as files have it."""
    groups = reversed(in_groups(assignments_of(school_class)))
    assignments = [each for group in groups for each in group]
    return gradebook_of(school_class, assignments, with_games=with_games)


def gradebook_of(
    school_class: SchoolClass,
    assignments: list[Assignment],
    averaged: Iterable[Assignment] = (),
    *,
    with_games: bool = True,
) -> Gradebook:
    """Students' averages are over `averaged`, which holds the `assignments`, or else over those."""
    everything = list(averaged) or assignments
    kept = school_class.enrolments.filter(Q(removed_at=None) | Q(moved_to__isnull=False))
    enrolments = list(kept.select_related("student"))
    moved = {each.student_id for each in enrolments if each.removed_at}
    students = in_name_order(each.student for each in enrolments)
    stands = of_all = standings(assignments, students, with_games=with_games)
    if averaged:
        of_all = standings(everything, students, with_games=False)
    played = {student_id for _, student_id in of_all}
    rows = [
        (student, [stands.get((assignment.pk, student.pk)) for assignment in assignments])
        for student in sorted(students, key=lambda student: student.pk in moved)
        if student.pk in played or student.pk not in moved
    ]
    counted = {key: standing for key, standing in stands.items() if key[1] not in moved}
    averages = _averages(everything, students, of_all)
    return Gradebook(_columns(assignments, counted), rows, averages, moved)


def _averages(
    assignments: list[Assignment], students: list[User], stands: Standings
) -> dict[int, Averages]:
    graded = {each.pk for each in assignments if is_graded(each.activity.kind)}
    percents = defaultdict(list)
    for (pk, student_id), standing in stands.items():
        percents[student_id, pk in graded].append(standing.percent)
    return {
        each.pk: Averages(average(percents[each.pk, True]), average(percents[each.pk, False]))
        for each in students
    }


def columns_of(assignments: list[Assignment]) -> list[Column]:
    return _columns(assignments, standings(assignments))


def _columns(assignments: list[Assignment], stands: Standings) -> list[Column]:
    (done, given), percents = completion(stands), defaultdict(list)
    for (pk, _), standing in stands.items():
        percents[pk].append(standing.percent)
    return [Column(a, done[a.pk], given[a.pk], average(percents[a.pk])) for a in assignments]
