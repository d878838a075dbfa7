"""How many words each student knows and has kept, counted again only when her record changes."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Count, Max, Min, QuerySet

from classroom.accounts.models import User
from classroom.daily.models import Habit
from classroom.record.filing import catch_up
from classroom.record.mastery import word_records
from classroom.record.models import Evidence
from dictionary.prepared import prepared
from games.evidence import Mark

# A word is kept when she knows it, and has had it right on two days at least this far apart.
KEPT_FOR = timedelta(days=14)


def counted_habits(students: Sequence[User]) -> list[Habit]:
    """In the students' order."""
    catch_up(students)
    ids = [student.pk for student in students]
    stored = {habit.pk: habit for habit in _habits(ids)}
    habits = [stored.get(pk) or Habit(pk=pk) for pk in ids]
    marks = {pk: f"{rows}:{last}" for pk, rows, last in _sums(ids)}
    if stale := [habit for habit in habits if habit.counted_from != marks.get(habit.pk, "")]:
        _count(stale, marks)
    return habits


@prepared
def _habits(students: list[int]) -> QuerySet[Habit]:
    return Habit.objects.filter(pk__in=students)


@prepared
def _sums(students: list[int]) -> QuerySet[Evidence, Any]:
    evidence = Evidence.objects.filter(student__in=students)
    return evidence.values_list("student").annotate(Count("pk"), Max("pk"))


def _count(habits: list[Habit], marks: dict[int, str]) -> None:
    evidence = Evidence.objects.filter(student__in=[habit.pk for habit in habits])
    rights = evidence.filter(mark=Mark.RIGHT).values_list("student", "language", "headword")
    lasted = defaultdict(set)
    for pk, language, headword, first, last in rights.annotate(Min("ended_at"), Max("ended_at")):
        if last - first >= KEPT_FOR:
            lasted[pk].add((language, headword))
    records = word_records(evidence)
    for habit in habits:
        known = {(word.language, word.headword) for word in records[habit.pk] if word.is_known}
        habit.known, habit.counted_from = len(known), marks.get(habit.pk, "")
        habit.most_known = max(habit.most_known, habit.known)
        habit.most_kept = max(habit.most_kept, len(known & lasted[habit.pk]))
        habit.keep("known", "most_known", "most_kept", "counted_from")
