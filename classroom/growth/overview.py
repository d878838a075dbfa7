"""All that the pages about one student show."""

from dataclasses import dataclass

from django.db.models import QuerySet

from classroom.accounts.models import User
from classroom.classes.access import games_of_class
from classroom.classes.models import Enrolment
from classroom.growth.measures import Bests, Result, bests_of, results_of
from classroom.growth.models import EvidenceQuerySet
from classroom.growth.record import catch_up
from classroom.growth.standing import (
    RecordedWord,
    evidence_in_class,
    evidence_of,
    tally,
    word_record,
)
from classroom.growth.trends import Trend, trends_of
from games.models import Game


@dataclass(frozen=True)
class Overview:
    results: list[Result]
    trends: list[Trend]
    bests: Bests
    words: list[RecordedWord]
    counts: dict[str, int]

    def words_that_are(self, standing: str) -> list[RecordedWord]:
        return [word for word in self.words if word.standing == standing]


def games_in_class(enrolment: Enrolment) -> QuerySet[Game]:
    return games_of_class(enrolment.school_class).filter(player=enrolment.student_id)


def own_overview(student: User) -> Overview:
    return _overview(student, Game.objects.filter(player=student), evidence_of(student))


def overview_in_class(enrolment: Enrolment) -> Overview:
    """From the games that her class's teachers may see."""
    return _overview(enrolment.student, games_in_class(enrolment), evidence_in_class(enrolment))


def _overview(student: User, games: QuerySet[Game], evidence: EvidenceQuerySet) -> Overview:
    catch_up([student])
    results, words = results_of(games), word_record(evidence)
    return Overview(results, trends_of(results), bests_of(results), words, tally(words))
