"""What a student's teachers have chosen for her, and her class's goal."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet, Sum

from classroom.accounts.models import User
from classroom.classes.access import classes_attended
from classroom.classes.models import SchoolClass
from classroom.daily.models import ClassChoices, Habit
from dictionary.prepared import prepared


@dataclass(frozen=True, slots=True)
class Goal:
    known: int
    target: int

    @property
    def left(self) -> int:
        return max(0, self.target - self.known)

    @property
    def is_reached(self) -> bool:
        return self.known >= self.target


def choices_of(school_class: SchoolClass) -> ClassChoices:
    return getattr(school_class, "daily_choices", None) or ClassChoices(school_class=school_class)


def classes_of(student: User) -> list[SchoolClass]:
    """With their choices, and the one that she joined last at the end."""
    return _classes_of(student.pk)


@prepared
def _classes_of(student: int) -> QuerySet[SchoolClass]:
    classes = classes_attended(student).select_related("daily_choices")
    return classes.order_by("enrolments__joined_at")


def has_rewards(classes: Sequence[SchoolClass]) -> bool:
    return all(choices_of(each).rewards for each in classes)


def goal_of(classes: Sequence[SchoolClass]) -> Goal | None:
    """As each classmate's words stood when she, or the wall, last looked."""
    for school_class in reversed(classes):
        if target := choices_of(school_class).goal:
            habits = Habit.objects.filter(player__in=school_class.students())
            return Goal(habits.aggregate(total=Sum("known", default=0))["total"], target)
    return None
