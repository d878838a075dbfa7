"""From one saved game to the previous or next student's."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q
from django.urls import reverse

from classroom.accounts.models import User
from classroom.assignments.models import Assignment
from classroom.assignments.standing import standings
from classroom.classes.short_names import in_name_order
from classroom.progress.saved import GameFilter
from games.models import Game


@dataclass(frozen=True)
class Step:
    student: User
    url: str


Steps = tuple[Step | None, Step | None]


def _step(student: User, game_id: UUID, found: GameFilter) -> Step:
    query = found.query(student=student.pk) if "student" in found.chosen else found.query()
    return Step(student, reverse("progress:game", args=[game_id]) + query)


def _neighbours(player: User, ids: list[int]) -> list[User | None]:
    """Those just before and just after her by name. She need not be among them herself."""
    by_name = in_name_order(User.objects.filter(Q(pk__in=ids) | Q(pk=player.pk)))
    padded: list[User | None] = [None, *by_name, None]
    at = padded.index(player)
    return [padded[at - 1], padded[at + 1]]


def within_assignment(game: Game, assignment: Assignment, found: GameFilter) -> Steps:
    """To the game that the gradebook shows for each student who has one."""
    shown = {
        student_id: standing.game.pk
        for (_, student_id), standing in standings([assignment]).items()
        if standing.game
    }
    before, after = (
        _step(student, shown[student.pk], found) if student else None
        for student in _neighbours(game.player, list(shown))
    )
    return before, after


def within_filter(game: Game, found: GameFilter) -> Steps:
    """To each student's newest game among those that the other choices leave."""
    games = found.games_of_anyone()
    players = list(games.order_by().values_list("player", flat=True).distinct())

    def step_to(student: User | None) -> Step | None:
        newest = student and games.filter(player=student).values_list("pk", flat=True).first()
        return _step(student, newest, found) if student and newest else None

    before, after = map(step_to, _neighbours(game.player, players))
    return before, after
