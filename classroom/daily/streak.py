"""Days practised in a row. Only two missed school days, one after the other, end a streak."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Any

from django.db.models import Q, QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from classroom.classes.models import Enrolment, SchoolClass
from classroom.daily.models import Calendar, Habit, Holiday
from dictionary.prepared import prepared
from games.models import Game, Move

FORGIVEN = 1
LONGEST_BREAK = 120  # days: more than a summer
# In a class of at least this many others, a day on which under a quarter played was no school day.
FEWEST_OTHERS = 4
QUORUM = 0.25
_STILL_BEING_SAVED = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    practised: bool


@dataclass(frozen=True, slots=True)
class Streak:
    length: int
    week: list[Day]  # the last seven, ending with today


def zone_of(classes: Sequence[SchoolClass]) -> tzinfo:
    """Of the class that she joined last, which comes last."""
    return classes[-1].zone if classes else UTC


def streak_of(habit: Habit, classes: Sequence[SchoolClass]) -> Streak:
    zone = zone_of(classes)
    _note_days(habit, zone)
    today = timezone.localdate(timezone=zone).toordinal()
    school_days = _SchoolDays(habit, classes)
    length, later = 0, today  # today is not missed until it is over
    for day in reversed([day for day in habit.days if day <= today]):
        if school_days.end_a_streak(range(day + 1, later)):
            break
        length, later = length + 1, day
    week = range(today - 6, today + 1)
    return Streak(length, [Day(date.fromordinal(day), day in habit.days) for day in week])


def _note_days(habit: Habit, zone: tzinfo) -> None:
    """Adds the days of her own moves since it last looked."""
    now, since = timezone.now(), datetime(2000, 1, 1, tzinfo=UTC)
    if habit.days_read_at and habit.days_read_at <= now:
        since = habit.days_read_at - _STILL_BEING_SAVED
    found = {day.toordinal() for (day,) in _days_played(habit.pk, since, zone)}
    if not found.issubset(habit.days):
        habit.days, habit.days_read_at = sorted(found.union(habit.days)), now
        habit.keep("days", "days_read_at")


@prepared
def _days_played(player: int, since: datetime, zone: tzinfo) -> QuerySet[Move, Any]:
    games = Game.objects.filter(player=player, updated_at__gte=since)
    moves = Move.objects.filter(game__in=games, made_at__gte=since)
    hers = moves.exclude(move_id__contains=":")  # the server's ids hold a colon
    return hers.order_by().values_list(TruncDate("made_at", tzinfo=zone)).distinct()


@prepared
def _holidays(classes: list[int]) -> QuerySet[Holiday, Any]:
    holidays = Holiday.objects.filter(Q(school_class=None) | Q(school_class__in=classes))
    return holidays.values_list("first_day", "last_day")


class _SchoolDays:
    def __init__(self, habit: Habit, classes: Sequence[SchoolClass]) -> None:
        self.habit, self.classes = habit, classes
        self.weekend = Calendar.current().weekend
        self.holidays = _holidays([each.pk for each in classes])

    def end_a_streak(self, gap: range) -> bool:
        if len(gap) > LONGEST_BREAK:
            return True
        missed = list(self._among(gap))
        if len(missed) > FORGIVEN and (off := self._class_was_away(missed)):
            self.habit.days_off = sorted({*self.habit.days_off, *off})
            self.habit.keep("days_off")
            missed = list(self._among(gap))
        return len(missed) > FORGIVEN

    def _among(self, gap: range) -> Iterator[date]:
        for day in map(date.fromordinal, set(gap).difference(self.habit.days_off)):
            is_holiday = any(first <= day <= last for first, last in self.holidays)
            if not is_holiday and str(day.weekday()) not in self.weekend:
                yield day

    def _class_was_away(self, days: list[date]) -> list[int]:
        """So that a holiday which nobody entered breaks no streak."""
        enrolled = Enrolment.objects.filter(school_class__in=self.classes, removed_at=None)
        others = set(enrolled.values_list("student", flat=True)) - {self.habit.pk}
        if len(others) < FEWEST_OTHERS:
            return []
        zone = zone_of(self.classes)
        span = [
            datetime.combine(min(days), time.min, zone),
            datetime.combine(max(days), time.max, zone),
        ]
        games = Game.objects.filter(player__in=others, started_at__range=span)
        played = {
            (pk, at.astimezone(zone).date()) for pk, at in games.values_list("player", "started_at")
        }
        present = Counter(day for _, day in played)
        return [day.toordinal() for day in days if present[day] < QUORUM * len(others)]
