"""Who would get how many words in a review."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nsmallest

from django.db.models import Count, Q
from django.utils import timezone

from classroom.accounts.models import User
from classroom.classes.models import SchoolClass
from classroom.growth.topics import taught_in_class
from classroom.record.boards import MOST_WORDS
from classroom.record.filing import catch_up
from classroom.record.mastery import class_slips
from classroom.record.models import Evidence, EvidenceQuerySet

WORDS_NAMED = 6


@dataclass(frozen=True)
class Share:
    student: User
    shaky: int
    due: int  # and not shaky
    gets: int  # a review is in one language, and has a limit
    first_words: list[str]

    @property
    def more(self) -> int:
        return self.gets - len(self.first_words)


def shares_of(school_class: SchoolClass, students: Sequence[User]) -> list[Share]:
    catch_up(students)
    today, taught = timezone.localdate(timezone=school_class.zone), taught_in_class(school_class)
    due = Evidence.objects.filter(student__in=students).open_to(school_class).due(today)
    # Counted by the database, as a year without reviews leaves hundreds due for each student.
    totals: dict[int, Counter[str]] = defaultdict(Counter)
    # All of a word's rows have one date, and with it the groups follow an index.
    by_date = due.values("student", "due_on", "language").annotate(
        n=Count("headword", distinct=True)
    )
    for pk, language, count in by_date.values_list("student", "language", "n"):
        totals[pk][language] += count
    shaky: dict[int, set[tuple[str, str]]] = defaultdict(set)
    slips = class_slips(school_class, students).values_list("student", "language", "headword")
    for pk, language, word, is_due in slips.annotate(n=Count("pk", filter=Q(due_on__lte=today))):
        shaky[pk].add((language, word))
        totals[pk][language] += not is_due
    few_due = _words(
        due.filter(student__in=[pk for pk in totals if totals[pk].total() <= MOST_WORDS])
    )

    def share(student: User) -> Share:
        slipped, total = shaky[student.pk], totals[student.pk]
        [(language, count)] = total.most_common(1) or [("", 0)]
        hers = (word for word in slipped | few_due[student.pk] if word[0] == language)
        first = nsmallest(WORDS_NAMED, hers, lambda it: (it not in taught, it not in slipped, it))
        named = [headword for _, headword in first]
        only_due = total.total() - len(slipped)
        return Share(student, len(slipped), only_due, min(count, MOST_WORDS), named)

    return [share(student) for student in students]


def _words(rows: EvidenceQuerySet) -> dict[int, set[tuple[str, str]]]:
    words = defaultdict(set)
    for pk, language, headword in rows.values_list("student", "language", "headword").distinct():
        words[pk].add((language, headword))
    return words
