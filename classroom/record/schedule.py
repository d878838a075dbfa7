"""When each word is next due. The dates are stored, but always follow from the evidence alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Count, Max
from fsrs import Card, Rating, Scheduler

from classroom.classes.models import Enrolment
from classroom.record.models import Evidence, FiledGame, Schedule, Way
from dictionary.lexicon import batches
from games.evidence import Mark

LONGEST_GAP_DAYS = 60  # so that even a well-known word comes back once a term
_FEW = 500  # words to name in one query

_SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), enable_fuzzing=False, maximum_interval=LONGEST_GAP_DAYS
)
# fsrs counts whole spans of 24 hours, so it is given local days as days after a fixed moment.
_FIRST_DAY = datetime(2000, 1, 1, tzinfo=UTC)
# A slip speaks for its day. Otherwise the best answer does.
_PRECEDENCE = (Rating.Again, Rating.Good, Rating.Hard)

Answer = tuple[date, int, int]  # the local day, the mark and the way


def due_after(answers: Sequence[Answer]) -> date:
    """From one word's history, in any order. A word that was met but never answered is due."""
    ratings = defaultdict(list)
    for day, mark, way in answers:
        if mark != Mark.MET:
            right = Rating.Good if way == Way.RECALLED else Rating.Hard
            ratings[day].append(Rating.Again if mark == Mark.SLIP else right)
    if not ratings:
        return min(day for day, _, _ in answers)
    first, card = min(ratings), None
    for day in sorted(ratings):
        card = _reviewed(card, (day - first).days, min(ratings[day], key=_PRECEDENCE.index))
    assert card
    return first + (card.card.due - _FIRST_DAY)


class _Replayed:
    """A card that can be a cache's key."""

    def __init__(self, card: Card) -> None:
        self.card = card


@lru_cache(maxsize=8192)  # a class's words mostly share their histories
def _reviewed(before: _Replayed | None, day: int, rating: Rating) -> _Replayed:
    # Without an id, making a card sleeps for a millisecond.
    card = before.card if before else Card(card_id=0)
    return _Replayed(_SCHEDULER.review_card(card, rating, _FIRST_DAY + timedelta(days=day))[0])


def zones_of(students: Iterable[Any]) -> dict[int, tzinfo]:
    """By student id: the zone of the class that she joined last."""
    enrolments = Enrolment.objects.filter(student__in=students).order_by("joined_at")
    rows = enrolments.values_list("student", "school_class__time_zone")
    return defaultdict(lambda: UTC, {pk: ZoneInfo(name) for pk, name in rows})


def reschedule(students: Iterable[Any], just_filed: Collection[int] = ()) -> None:
    """Brings the dates up to the evidence, whether games have come or gone."""
    filed = FiledGame.objects.filter(game__player__in=students).values_list("game__player")
    games = dict(filed.annotate(Count("pk")))
    done = {each.pk: each for each in Schedule.objects.filter(student__in=students)}
    stale = [
        pk for pk in games if pk in just_filed or pk not in done or done[pk].games != games[pk]
    ]
    for batch in batches(stale):
        evidence = Evidence.objects.filter(student__in=batch).values_list("student")
        counted = {pk: (n, last) for pk, n, last in evidence.annotate(Count("pk"), Max("pk"))}
        zones = zones_of(batch)
        for pk in batch:
            rows, last_row = counted.get(pk, (0, 0))
            now = Schedule(student_id=pk, games=games[pk], rows=rows, last_row=last_row)
            _reschedule(now, done.get(pk), zones[pk])


def _reschedule(now: Schedule, before: Schedule | None, zone: tzinfo) -> None:
    hers = Evidence.objects.filter(student=now.pk, pk__lte=now.last_row)
    if before:
        added = list(hers.filter(pk__gt=before.last_row).values_list("headword", flat=True))
        if before.rows + len(added) == now.rows and len(added) <= _FEW:  # and so none has gone
            hers = hers.filter(mark__in=list(Mark), headword__in=set(added))
    answers, wanted = defaultdict(list), defaultdict(list)
    columns = ("pk", "language", "headword", "ended_at", "mark", "way", "wanted", "due_on")
    for pk, language, headword, at, mark, way, is_wanted, due_on in hers.values_list(*columns):
        answers[language, headword].append((at.astimezone(zone).date(), mark, way))
        if is_wanted:
            wanted[language, headword].append((pk, due_on))
    moved: dict[date, list[int]] = defaultdict(list)
    for word, rows in wanted.items():
        due = due_after(answers[word])
        moved[due] += [pk for pk, stored in rows if stored != due]
    # If two race, the loser's mark is stored with its dates, and the next reader mends them.
    with transaction.atomic():
        Schedule.objects.bulk_create(
            [now],
            update_conflicts=True,
            update_fields=["games", "rows", "last_row"],
            unique_fields=["student"],
        )
        for due, ids in moved.items():
            for batch in batches(ids):
                Evidence.objects.filter(pk__in=batch).update(due_on=due)
