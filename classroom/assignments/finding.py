"""A student's assignment, found as cheaply as the start and end of each of her games need."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404

from classroom.accounts.models import User
from classroom.assignments.models import Assignment
from dictionary.prepared import prepared
from games.models import Game


@prepared
def _by_id(student: int, assignment: UUID) -> QuerySet[Assignment]:
    hers = Assignment.objects.given_to(User(pk=student)).filter(pk=assignment)
    # A list can be very long.
    return hers.select_related("school_class", "activity").defer("activity__material")


@prepared
def _by_activity(student: int, activity: int) -> QuerySet[Assignment]:
    return Assignment.objects.given_to(User(pk=student)).filter(activity=activity)


def given_or_404(student: User, assignment_id: UUID) -> Assignment:
    """With its class and activity."""
    for assignment in _by_id(student.pk, assignment_id):
        return assignment
    raise Http404


def played_in(game: Game) -> Assignment | None:
    """None once it is no longer given to the game's player."""
    return next(iter(_by_activity(game.player_id, game.activity_id)), None)
