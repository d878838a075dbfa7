from classroom.assignments.models import Assignment
from classroom.assignments.rounds import settle
from games.models import Game


def purge() -> None:
    """Finishes ending any round that a restart interrupted."""
    closed = Assignment.objects.exclude(closed_at=None)
    for assignment in closed.filter(activity__games__status=Game.Status.PLAYING).distinct():
        settle(assignment)
