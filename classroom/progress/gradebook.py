"""Students by assignments."""

from collections import Counter
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from classroom.accounts.models import User
from classroom.assignments.models import Assignment
from classroom.assignments.standing import Standing, standings
from classroom.classes.models import SchoolClass
from classroom.classes.short_names import in_name_order


@dataclass(frozen=True)
class Column:
    assignment: Assignment
    done: int
    given: int


@dataclass(frozen=True)
class Gradebook:
    columns: list[Column]
    # A cell is None where the assignment was not given to the student.
    rows: list[tuple[User, list[Standing | None]]]


def assignments_of(school_class: SchoolClass) -> QuerySet[Assignment]:
    """Newest first."""
    light = school_class.assignments.defer("activity__material", "activity__puzzle")
    return light.select_related("activity").order_by("-created_at", "id")


def gradebook_of(school_class: SchoolClass, assignments: list[Assignment]) -> Gradebook:
    stands = standings(assignments)
    rows = [
        (student, [stands.get((assignment.pk, student.pk)) for assignment in assignments])
        for student in in_name_order(school_class.students())
    ]
    return Gradebook(_columns(assignments, stands), rows)


def columns_of(assignments: list[Assignment]) -> list[Column]:
    return _columns(assignments, standings(assignments))


def _columns(
    assignments: list[Assignment], stands: dict[tuple[UUID, int], Standing]
) -> list[Column]:
    given = Counter(pk for pk, _ in stands)
    done = Counter(pk for (pk, _), standing in stands.items() if standing.is_done)
    return [Column(each, done[each.pk], given[each.pk]) for each in assignments]
