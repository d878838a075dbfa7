"""From an assignment to a student's game."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from random import Random
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from classroom.accounts.models import User
from classroom.assignments.models import Assignment
from classroom.assignments.standing import standing_of
from classroom.assignments.tasks import is_locked, task_of
from classroom.classes.access import level_of
from classroom.record.boards import BoardMaker
from classroom.record.mastery import class_slips
from classroom.record.words import for_player, words_to_practise
from classroom.site.commits import with_others
from dictionary.prepared import prepared
from games.dealing import DealError, Options, deal_activity, material_in, start_game
from games.models import Game


class CannotStartError(Exception):
    """Its text is a sentence for the student."""


def obstacle(assignment: Assignment, student: User, now: datetime) -> str:
    """Why she cannot start another try now, or nothing if she can."""
    if assignment.closed_at:
        return _("Your teacher has ended this game.")
    if assignment.opens_at and now < assignment.opens_at:
        opens = assignment.opens_at.astimezone(assignment.school_class.zone)
        when = formats.date_format(opens, "DATETIME_FORMAT")
        return _("This game is not open yet. It opens on %(when)s") % {"when": when}
    if assignment.tries is not None:
        task = task_of(assignment, standing_of(assignment, student), now)
        if task.standing.tries >= (task.assignment.tries or 0):
            return _("You have used all your tries. Your work is saved.")
    if is_locked(assignment, student, now):
        return _("Finish the step before this one first.")
    if assignment.paused:
        return _("Your teacher has paused the game. Wait a moment, then try again.")
    return ""


def start_attempt(
    assignment: Assignment,
    student: User,
    *,
    now: datetime | None = None,
    rng: Random | None = None,
) -> Game:
    """Her unfinished game, or else her next try. Raises CannotStartError or DealError."""
    now = now or timezone.now()
    if isinstance(turn := _her_turn(assignment, student, now), Game):
        return turn
    puzzle, options = _deal(assignment, student, rng)  # slow, so before any lock

    @transaction.atomic
    def begin() -> Game:
        # Another tab, or the teacher, may have acted during the deal.
        current = next(iter(_locked(assignment.pk)), None)
        if current is None:
            raise CannotStartError(_("Your teacher has ended this game."))
        if isinstance(turn := _her_turn(current, student, now), Game):
            return turn
        return start_game(
            student,
            assignment.activity.kind,
            puzzle,
            options,
            activity=assignment.activity,
            attempt=turn,
            started_at=now,
            updated_at=now,
        )

    return with_others(begin)


@prepared
def _locked(assignment: UUID) -> QuerySet[Assignment]:
    return Assignment.objects.select_for_update().filter(pk=assignment)


@prepared
def _tries(activity: int, student: int) -> QuerySet[Game, Any]:
    return Game.objects.filter(activity=activity, player=student).values_list("attempt", "status")


def _her_turn(assignment: Assignment, student: User, now: datetime) -> Game | int:
    """Her unfinished game, or the number of the try that she may start."""
    statuses = dict(_tries(assignment.activity_id, student.pk))
    for attempt, status in statuses.items():
        if status == Game.Status.PLAYING:
            return assignment.games().get(player=student, attempt=attempt)
    if reason := obstacle(assignment, student, now):
        raise CannotStartError(reason)
    return max(statuses, default=0) + 1


def _deal(assignment: Assignment, student: User, rng: Random | None) -> tuple[Any, Options]:
    activity = assignment.activity
    if assignment.is_review:
        return deal_review(assignment, student, rng=rng), activity.options
    teacher_ids, hers = assignment.teacher_ids(), partial(for_player, player=student)
    wanted = (student.level, assignment.school_class.level) if assignment.own_level else ()
    for level in filter(None, dict.fromkeys(wanted)):
        with suppress(DealError):
            puzzle = deal_activity(activity, teacher_ids, rng, personal=hers, level=level)
            return puzzle, activity.options | {"level": int(level)}
    return deal_activity(activity, teacher_ids, rng, personal=hers), activity.options


def deal_review(assignment: Assignment, student: User, rng: Random | None = None) -> Any:
    """Of her shaky and due words or, if it can hold none, an ordinary board. Raises DealError."""
    activity, school_class = assignment.activity, assignment.school_class
    level = level_of(student, school_class)
    teacher_ids = assignment.teacher_ids()
    maker = BoardMaker(
        student,
        class_slips(school_class, [student]),
        title=assignment.title,
        filler=material_in(activity),
        teacher_ids=teacher_ids,
        options=activity.options | {"level": level},
        rng=rng or Random(),
    )
    if board := maker.of_needs(words_to_practise(student, school_class), activity.kind):
        return board.puzzle
    hers = partial(for_player, player=student)
    return deal_activity(activity, teacher_ids, rng, personal=hers, level=level)
