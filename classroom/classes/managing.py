"""Changes to a class, and to who teaches it."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from classroom.accounts.models import School, User
from classroom.classes.access import classes_taught
from classroom.classes.enrolling import add_students
from classroom.classes.models import SchoolClass
from classroom.classes.rosters import ReadStudent


@transaction.atomic
def open_class(
    teacher: User, name: str, students: Iterable[ReadStudent] = (), **fields: Any
) -> SchoolClass:
    """Her class of this name, made if need be, so that doing it twice doubles nothing."""
    User.objects.select_for_update().get(pk=teacher.pk)
    school_class = classes_taught(teacher).filter(name=name, archived_at=None).first()
    if school_class is None:
        school_class = SchoolClass.objects.create(
            name=name, owner=teacher, is_demo=teacher.is_demo, **fields
        )
        school_class.teachers.add(teacher)
    add_students(school_class, students)
    return school_class


def update(row: SchoolClass | User, **fields: Any) -> None:
    """Writes only these fields, so that it cannot undo a card or code reset made meanwhile."""
    type(row).objects.filter(pk=row.pk).update(**fields)


def archive(school_class: SchoolClass) -> None:
    update(school_class, archived_at=school_class.archived_at or timezone.now(), joining_open=False)


def deletion_due(school_class: SchoolClass) -> datetime | None:
    days = School.current().retention_days
    if school_class.archived_at is None or days is None:
        return None
    return school_class.archived_at + timedelta(days=days)


@transaction.atomic
def hand_over(teacher: User, successor: User) -> None:
    """The successor takes her place in every class, as owner or as co-teacher."""
    successor.classes_taught.add(*classes_taught(teacher))
    SchoolClass.objects.filter(owner=teacher).update(owner=successor)
    teacher.classes_taught.clear()
