"""How many of a topic's words a class still knows. It counts answers, and predicts nothing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta, tzinfo
from typing import NamedTuple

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


class _Row(NamedTuple):
    mark: int
    way: int
    in_topic: bool
    is_since: bool


def keeping_of(topic: Topic, school_class: SchoolClass, students: Sequence[User]) -> Keeping:
    taught = Evidence.objects.filter(taught=True, activity_key__in=topic.activities)
    latest = taught.values_list("language", "headword").annotate(Max("pk"))
    words = {(language, text): KeptWord(language, text, pk) for language, text, pk in latest}
    histories = _histories(topic, school_class, students, set(words))
    total, by_student = Kept(), [(student, Kept()) for student in students]
    for student, hers in by_student:
        for key, rows in histories[student.pk].items():
            if word := words.get(key):
                figures = _kept(rows)
                for tally in (total, hers, word.figures):
                    tally.add(figures)
                if figures.asked > figures.kept:
                    word.lost_by.append(student)
    ranked = sorted(words.values(), key=lambda word: (-len(word.lost_by), word.headword))
    return Keeping(total, ranked, by_student)


def _histories(
    topic: Topic, school_class: SchoolClass, students: Sequence[User], words: set[tuple[str, str]]
) -> dict[int, dict[tuple[str, str], list[_Row]]]:
    rows = Evidence.objects.filter(student__in=students, mark__in=list(Mark)).open_to(school_class)
    if len(words) <= _FEW:
        languages, headwords = ({word[at] for word in words} for at in (0, 1))
        rows = rows.filter(language__in=languages, headword__in=headwords)
    histories: dict[int, dict[tuple[str, str], list[_Row]]] = defaultdict(lambda: defaultdict(list))
    own, is_since = set(topic.activities), _since(topic, school_class.zone)
    columns = ("student", "language", "headword", "mark", "way", "activity_key", is_since)
    for pk, language, headword, mark, way, key, since in rows.order_by("ended_at").values_list(
        *columns
    ):
        histories[pk][language, headword].append(_Row(mark, way, key in own, since))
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


def _kept(rows: list[_Row]) -> Kept:
    """Of one student's word."""
    if not any(row.in_topic for row in rows):
        return Kept()
    if not _knows([row for row in rows if not row.is_since]):
        return Kept(met=1)
    asked = any(row.is_since and row.mark != Mark.MET for row in rows)
    return Kept(1, 1, int(asked), int(asked and _knows(rows)))


def _knows(rows: list[_Row]) -> bool:
    return is_known([row.mark for row in rows], [row.way for row in rows])
