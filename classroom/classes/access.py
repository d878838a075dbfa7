"""Who may see what. Views fetch through here, so that anything else is a 404."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from classroom.accounts.models import User
from classroom.classes.models import Enrolment, SchoolClass
from dictionary.levels import Level
from dictionary.models import WordList
from dictionary.prepared import prepared
from games.models import Game


def classes_taught(teacher: User) -> QuerySet[SchoolClass]:
    """Archived ones too."""
    return SchoolClass.objects.filter(teachers=teacher)


def classes_attended(student: User | int) -> QuerySet[SchoolClass]:
    return SchoolClass.objects.filter(
        enrolments__student=student, enrolments__removed_at=None, archived_at=None
    )


def class_or_404(teacher: User, class_id: int) -> SchoolClass:
    return get_object_or_404(classes_taught(teacher), pk=class_id)


def owned_class_or_404(teacher: User, class_id: int) -> SchoolClass:
    return get_object_or_404(classes_taught(teacher), pk=class_id, owner=teacher)


def enrolment_or_404(teacher: User, class_id: int, student_id: int) -> Enrolment:
    """Also of a student who was removed, whose history the class keeps."""
    # Through `pk`, which finds nothing for a number too large for SQLite. A foreign key raises.
    return get_object_or_404(
        Enrolment.objects.select_related("school_class", "student"),
        school_class__in=classes_taught(teacher).filter(pk=class_id),
        student__in=User.objects.filter(pk=student_id),
    )


def _of_classes(classes: QuerySet[SchoolClass] | list[SchoolClass]) -> Q:
    """Assigned games belong to their class; free play is seen by each class the student is in."""
    enrolments = Enrolment.objects.filter(school_class__in=classes)
    activities = SchoolClass.objects.filter(pk__in=enrolments.values("school_class")).values(
        "assignments__activity"
    )
    free_play = Q(activity=None, player__in=enrolments.filter(removed_at=None).values("student"))
    # The first term is implied by the second, and lets the database start from the players' index.
    return Q(player__in=enrolments.values("student")) & (free_play | Q(activity__in=activities))


def games_of_class(school_class: SchoolClass) -> QuerySet[Game]:
    return Game.objects.filter(_of_classes([school_class]), trial=False)


def _brought_along(classes: Iterable[SchoolClass], student: str, activity: str) -> Q:
    """The assigned work of students who were moved into these classes, from where they were."""
    by_class = defaultdict(list)
    moves = Enrolment.objects.filter(moved_to__in=classes)
    for class_id, student_id in moves.values_list("school_class", "student"):
        by_class[class_id].append(student_id)
    scope = Q(pk__in=[])
    for class_id, students in by_class.items():
        theirs = SchoolClass.objects.filter(pk=class_id).values("assignments__activity")
        scope |= Q(**{f"{student}__in": students, f"{activity}__in": theirs})
    return scope


def record_scope(school_class: SchoolClass, student: str, activity: str) -> Q:
    """The assigned work in a class's records, for a model that has fields of these names."""
    own = Q(**{f"{activity}__in": school_class.assignments.values("activity")})
    return own | _brought_along([school_class], student, activity)


def games_in_record(enrolment: Enrolment) -> QuerySet[Game]:
    """Her games that the class's teachers see, with those that she brought when she was moved."""
    scope = record_scope(enrolment.school_class, "player", "activity")
    if enrolment.removed_at is None:
        scope |= Q(activity=None)
    return Game.objects.filter(scope, player=enrolment.student_id, trial=False)


def games_seen_by(teacher: User) -> QuerySet[Game]:
    """Her classes' games and her own; for the admin, guests' too."""
    classes = classes_taught(teacher)
    seen = _of_classes(classes) | Q(player=teacher) | _brought_along(classes, "player", "activity")
    if teacher.is_admin:
        seen |= Q(player__in=User.objects.filter(role=User.Role.GUEST))
    return Game.objects.filter(seen, trial=False)


def teacher_ids_of(player: User | None) -> list[int]:
    """The teachers whose word rules and lists reach this player. A teacher follows her own."""
    if player is None or player.is_guest:
        return []
    if player.is_teacher:
        return [player.pk]
    return [pk for (pk,) in _teachers_of(player.pk)]


@prepared
def _teachers_of(student: int) -> QuerySet[User, Any]:
    teachers = User.objects.filter(classes_taught__in=classes_attended(student))
    return teachers.values_list("pk").distinct()


def lists_open_to(player: User | None, teacher_ids: list[int] | None = None) -> QuerySet[WordList]:
    """`teacher_ids` spares a query if the caller has them."""
    if player is not None and player.is_teacher:
        return WordList.objects.usable_by(player)
    if teacher_ids is None:
        teacher_ids = teacher_ids_of(player)
    return _offered_by(*teacher_ids).all()


@lru_cache(maxsize=256)
def _offered_by(*teacher_ids: int) -> QuerySet[WordList]:
    """Only the query is kept, and never run: copying it is quicker than building it."""
    return WordList.objects.for_students_of(teacher_ids)


def level_of(player: User | None, school_class: SchoolClass | None = None) -> int:
    """Her own level, else her class's, else the middle one."""
    if player is not None and player.level:
        return player.level
    if school_class is None and player is not None and player.is_student:
        school_class = next(iter(_latest_class(player.pk)), None)
    return school_class.level if school_class else Level.ELEMENTARY.value


@prepared
def _latest_class(student: int) -> QuerySet[SchoolClass]:
    return classes_attended(student).order_by("-enrolments__joined_at")[:1]
