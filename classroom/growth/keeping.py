"""How many of a topic's words a class still knows. It counts answers, and predicts nothing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta, tzinfo

from django.db.models import Case, Max, When

from classroom.accounts.models import User
from classroom.classes.models import SchoolClass
from classroom.growth.topics import Topic
from classroom.record.mastery import Word, is_known
from classroom.record.models import Evidence
from games.evidence import Mark
from games.models import Game

_FEW = 500  # words to name in one query


@dataclass
class Kept:
    """Each figure counts a student's word once, and is a part of the one before it."""

    met: int = 0
    learned: int = 0  # known on the day of her last game in the topic
    asked: int = 0  # answered on a later day
    kept: int = 0  # known after those answers

    @property
    def not_asked(self) -> int:
        return self.learned - self.asked

    def add(self, other: "Kept") -> None:
        self.met += other.met
        self.learned += other.learned
        self.asked += other.asked
        self.kept += other.kept


@dataclass
class KeptWord(Word):
    figures: Kept = field(default_factory=Kept)
    lost_by: list[User] = field(default_factory=list)


@dataclass(frozen=True)
class Keeping:
    total: Kept
    words: list[KeptWord]  # the most lost first
    students: list[tuple[User, Kept]]


@dataclass(slots=True)
class _History:
    """One student's answers on one word, oldest first."""

    marks: list[int] = field(default_factory=list)
    ways: list[int] = field(default_factory=list)
    in_topic: bool = False
    until_its_end: int = 0  # how many are from no later than the day of her last game in it


def keeping_of(topic: Topic, school_class: SchoolClass, students: Sequence[User]) -> Keeping:
    taught = Evidence.objects.filter(taught=True, activity_key__in=topic.activities)
    latest = taught.values_list("language", "headword").annotate(Max("pk"))
    words = {(language, text): KeptWord(language, text, pk) for language, text, pk in latest}
    histories = _histories(topic, school_class, students, set(words))
    total, by_student = Kept(), [(student, Kept()) for student in students]
    for student, hers in by_student:
        for key, history in histories[student.pk].items():
            if word := words.get(key):
                figures = _kept(history)
                for tally in (total, hers, word.figures):
                    tally.add(figures)
                if figures.asked > figures.kept:
                    word.lost_by.append(student)
    ranked = sorted(words.values(), key=lambda word: (-len(word.lost_by), word.headword))
    return Keeping(total, ranked, by_student)


def _histories(
    topic: Topic, school_class: SchoolClass, students: Sequence[User], words: set[tuple[str, str]]
) -> dict[int, dict[tuple[str, str], _History]]:
    rows = Evidence.objects.filter(student__in=students, mark__in=list(Mark)).open_to(school_class)
    if len(words) <= _FEW:
        languages, headwords = ({word[at] for word in words} for at in (0, 1))
        rows = rows.filter(language__in=languages, headword__in=headwords)
    histories: dict[int, dict[tuple[str, str], _History]]
    histories = defaultdict(lambda: defaultdict(_History))
    own, is_since = set(topic.activities), _since(topic, school_class.zone)
    columns = ("student", "language", "headword", "mark", "way", "activity_key", is_since)
    ordered = rows.order_by("ended_at").values_list(*columns)
    for pk, language, headword, mark, way, key, since in ordered:
        history = histories[pk][language, headword]
        history.marks.append(mark)
        history.ways.append(way)
        history.in_topic |= key in own
        history.until_its_end += not since
    return histories


def _since(topic: Topic, zone: tzinfo) -> Case:
    """Whether a row is from a day after its student's last game in the topic."""
    games = Game.objects.ended().filter(activity__in=topic.activities).values_list("player")
    next_days = defaultdict(list)
    for pk, last in games.annotate(Max("ended_at")):
        next_days[last.astimezone(zone).date() + timedelta(days=1)].append(pk)
    later = (
        When(student__in=ids, ended_at__gte=datetime.combine(day, time(), zone), then=True)
        for day, ids in next_days.items()
    )
    return Case(*later, default=False)


def _kept(history: _History) -> Kept:
    marks, ways, end = history.marks, history.ways, history.until_its_end
    if not history.in_topic:
        return Kept()
    if not is_known(marks[:end], ways[:end]):
        return Kept(met=1)
    asked = any(mark != Mark.MET for mark in marks[end:])
    return Kept(1, 1, int(asked), int(asked and is_known(marks, ways)))
