"""Whether each word is new, shaky or secure, from the evidence that a reader may see."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from django.db import models
from django.utils.translation import pgettext_lazy

from classroom.accounts.models import User
from classroom.classes.models import Enrolment, SchoolClass
from classroom.record.models import RIGHTS_TO_BE_SECURE, Evidence, EvidenceQuerySet, Way
from dictionary.material import Item
from dictionary.text import normalise
from games.evidence import Mark

# An enum's members are slow to look up, and a class's report needs these for every answer.
_MET, _SLIP, _PICKED, _RECALLED = Mark.MET, Mark.SLIP, Way.PICKED, Way.RECALLED


class Mastery(models.TextChoices):
    SHAKY = "shaky", pgettext_lazy("word", "Practising")
    NEW = "new", pgettext_lazy("word", "New")
    SECURE = "secure", pgettext_lazy("word", "Known well")


def mastery_of(marks: Iterable[int], ways: Iterable[int] = ()) -> Mastery:
    """From a word's marks, oldest first. A right answer that was only picked counts as half."""
    paired = zip_longest(marks, ways, fillvalue=Way.PLAYED)
    answers = [answer for answer in paired if answer[0] != _MET]
    rights = 0.0
    for place, (mark, way) in enumerate(reversed(answers)):
        if mark == _SLIP:
            return Mastery.SHAKY if place < RIGHTS_TO_BE_SECURE else Mastery.NEW
        rights += 0.5 if way == _PICKED else 1
        if rights >= RIGHTS_TO_BE_SECURE:
            return Mastery.SECURE
    return Mastery.NEW


def is_known(marks: Sequence[int], ways: Sequence[int]) -> bool:
    """Secure, or else she has typed or built it since her last slip."""
    for mark, way in zip(reversed(marks), reversed(ways), strict=True):
        if mark == _SLIP:
            break
        if mark != _MET and way == _RECALLED:
            return True
    return mastery_of(marks, ways) is Mastery.SECURE


@dataclass
class Word:
    language: str
    headword: str
    shown_in: int  # the evidence whose picture and meaning stand for it
    item: Item = field(default=Item(""))  # see `describe`
    taught_in: int | None = field(default=None, kw_only=True)  # the latest activity that listed it
    topic: str = field(default="", kw_only=True)  # that activity's unit or list, on a page


@dataclass
class RecordedWord(Word):
    marks: list[int] = field(default_factory=list)
    mastery: Mastery = Mastery.NEW
    ways: list[int] = field(default_factory=list)

    @property
    def is_known(self) -> bool:
        return is_known(self.marks, self.ways)

    @property
    def standing(self) -> Mastery:
        """Released name."""
        return self.mastery

    @property
    def rights(self) -> int:
        return self.marks.count(Mark.RIGHT)

    @property
    def slips(self) -> int:
        return self.marks.count(Mark.SLIP)


@dataclass
class ClassWord(Word):
    students: list[User] = field(default_factory=list)


def evidence_of(student: User) -> EvidenceQuerySet:
    return Evidence.objects.filter(student=student)


def evidence_in_class(enrolment: Enrolment) -> EvidenceQuerySet:
    still_in = enrolment.removed_at is None
    return evidence_of(enrolment.student).open_to(enrolment.school_class, free_play=still_in)


def word_record(evidence: EvidenceQuerySet) -> list[RecordedWord]:
    """One student's words, the latest met first."""
    return next(iter(word_records(evidence).values()), [])


def word_records(evidence: EvidenceQuerySet) -> dict[int, list[RecordedWord]]:
    """The same, by student id."""
    records: dict[int, dict[tuple[str, str], RecordedWord]] = defaultdict(dict)
    columns = ("student", "pk", "language", "headword", "mark", "way", "taught", "activity_key")
    rows = evidence.order_by("ended_at", "-mark", "-headword").values_list(*columns)
    for student_id, pk, language, headword, mark, way, taught, activity_key in rows:
        words = records[student_id]
        word = words.pop((language, headword), None) or RecordedWord(language, headword, pk)
        words[language, headword] = word
        word.marks.append(mark)
        word.ways.append(way)
        if taught or not word.taught_in:  # the teacher's own picture and meaning come first
            word.shown_in, word.taught_in = pk, activity_key if taught else None
    for words in records.values():
        for word in words.values():
            word.mastery = mastery_of(word.marks, word.ways)
    return defaultdict(list, {pk: list(reversed(words.values())) for pk, words in records.items()})


def tally(words: Sequence[RecordedWord]) -> dict[str, int]:
    counts = Counter(word.mastery for word in words)
    return {"met": len(words)} | {mastery.value: counts[mastery] for mastery in Mastery}


def class_slips(school_class: SchoolClass, students: Sequence[User]) -> EvidenceQuerySet:
    return Evidence.objects.all().open_to(school_class).unmended_slips(student__in=students)


def shaky_in_class(school_class: SchoolClass, students: Sequence[User]) -> list[ClassWord]:
    """Those that most students need come first. Each word's students keep their order."""
    needing: dict[tuple[str, str], set[int]] = defaultdict(set)
    shown_in = {}
    slips = class_slips(school_class, students).values_list("student", "language", "headword")
    for student_id, language, headword, pk in slips.annotate(latest=models.Max("pk")):
        needing[language, headword].add(student_id)
        shown_in[language, headword] = pk
    ids = [(student.pk, student) for student in students]
    words = (
        ClassWord(*key, shown_in[key], students=[student for pk, student in ids if pk in who])
        for key, who in needing.items()
    )
    return sorted(words, key=lambda word: (-len(word.students), word.headword))


def describe(words: Iterable[Word]) -> None:
    """Gives a page of words their spelling, picture and meaning, in one query."""
    by_evidence = {word.shown_in: word for word in words}
    for word in by_evidence.values():
        word.item = Item(word.headword)
    for row in Evidence.objects.filter(pk__in=by_evidence):
        is_own_form = row.taught or normalise(row.text) == row.headword
        by_evidence[row.pk].item = row.item if is_own_form else replace(row.item, text=row.headword)
