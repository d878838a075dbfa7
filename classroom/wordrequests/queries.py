from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from classroom.accounts.models import User
from classroom.classes.models import Enrolment
from classroom.wordrequests.models import WordRequest, WordRequestQuerySet
from dictionary.models import Dictionary
from dictionary.prepared import prepared

ANSWERS_SHOWN_FOR = timedelta(days=14)
ANSWERS_SHOWN = 10


@dataclass(frozen=True)
class AskedWord:
    dictionary: Dictionary
    text: str
    students: list[User] = field(default_factory=list)


@dataclass(frozen=True)
class Answer:
    text: str
    language: str
    counts: bool


def asked_of(teacher: User) -> WordRequestQuerySet:
    """Every request of the students whom she teaches now."""
    enrolments = Enrolment.objects.filter(
        school_class__teachers=teacher, school_class__archived_at=None, removed_at=None
    )
    return WordRequest.objects.filter(student__in=enrolments.values("student"))


def waiting_for(teacher: User) -> QuerySet[WordRequest]:
    """A row for each student and word, oldest first."""
    return asked_of(teacher).waiting().order_by("asked_at", "id")


def by_word(requests: Iterable[WordRequest]) -> list[AskedWord]:
    """Those that most students asked for come first."""
    words: dict[tuple[int, str], AskedWord] = {}
    for request in requests:
        word = AskedWord(request.dictionary, request.text)
        words.setdefault((request.dictionary_id, request.text), word).students.append(
            request.student
        )
    return sorted(words.values(), key=lambda word: -len(word.students))


@prepared
def any_request(student: int) -> QuerySet[WordRequest]:
    return WordRequest.objects.filter(student=student).order_by()[:1]


def answers_to(student: User) -> list[Answer]:
    """The latest answers, newest first."""
    if not any_request(student.pk):  # most never ask, and the queries below are slow to build
        return []
    hers = WordRequest.objects.filter(student=student)
    allowed = set(hers.allowed().values_list("pk", flat=True))
    answered = (
        hers.showable()
        .filter(Q(answered_at__isnull=False) | Q(pk__in=allowed))
        .alias(latest=Coalesce("answered_at", "asked_at"))
        .filter(latest__gte=timezone.now() - ANSWERS_SHOWN_FOR)
        .order_by("-latest", "-id")
        .values_list("pk", "text", "dictionary__language")
    )
    return [
        Answer(text, language, pk in allowed) for pk, text, language in answered[:ANSWERS_SHOWN]
    ]
