"""Today's words: a short Learn of a student's due and shaky words, once a day."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from classroom.accounts.models import User
from classroom.growth.review import start_learning
from classroom.record.mastery import evidence_of
from classroom.record.models import Evidence
from classroom.record.words import today_of, words_to_practise
from dictionary.prepared import prepared
from games.models import Game

MOST_WORDS = 10  # at three questions a word and ten seconds a question, five minutes


@dataclass(frozen=True, slots=True)
class TodaysWords:
    day: date
    game: Game | None  # the one in progress, or the one that she won
    waiting: int  # the words that a new one would hold

    @property
    def is_done(self) -> bool:
        return self.game is not None and not self.game.is_playing


def todays_words(student: User, day: date) -> TodaysWords:
    """From her record as it was last filed."""
    recent = _recent_games(student.pk, timezone.now() - timedelta(days=2))
    game = next((game for game in recent if game.options["today"] == day.isoformat()), None)
    return TodaysWords(day, game, 0 if game else _count_waiting(student, day))


@prepared
def _recent_games(student: int, since: datetime) -> QuerySet[Game]:
    games = Game.objects.filter(player=student, started_at__gte=since, options__has_key="today")
    return games.filter(status__in=["playing", "won"]).defer("puzzle", "state").order_by("-status")


def _count_waiting(student: User, day: date) -> int:
    """Her home needs no more than the number, which costs far less than `words_to_practise`."""
    words = set(_some_words(student.pk, day, False))
    if len(words) < MOST_WORDS:
        words.update(_some_words(student.pk, day, True))
    return min(len(words), MOST_WORDS)


@prepared
def _some_words(student: int, day: date, shaky: bool) -> QuerySet[Evidence, Any]:
    hers = evidence_of(User(pk=student))
    rows = hers.unmended_slips() if shaky else hers.due(day)
    return rows.values_list("language", "headword").distinct()[:MOST_WORDS]


def start_todays_words(student: User) -> TodaysWords:
    """With a game to go on with, unless she is done, or no game can hold her words."""
    needs = words_to_practise(student)[:MOST_WORDS]
    today = todays_words(student, today_of(student))
    if today.waiting:
        return replace(today, game=start_learning(student, needs, {"today": today.day.isoformat()}))
    return today
