"""From an assignment to a student's game."""

from contextlib import suppress
from datetime import datetime
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from classroom.accounts.models import User
from classroom.assignments.models import Assignment
from classroom.assignments.standing import Standing, standing_of
from classroom.growth.review import deal_review
from games.dealing import DealError, Options, deal_activity, start_game
from games.models import Game


class CannotStartError(Exception):
    """Its text is a sentence for the student."""


def obstacle(assignment: Assignment, standing: Standing, now: datetime) -> str:
    """Why she cannot start another try now, or nothing if she can."""
    if assignment.closed_at:
        return _("Your teacher has ended this game.")
    if assignment.opens_at and now < assignment.opens_at:
        opens = assignment.opens_at.astimezone(assignment.school_class.zone)
        when = formats.date_format(opens, "DATETIME_FORMAT")
        return _("This game is not open yet. It opens on %(when)s") % {"when": when}
    if assignment.tries is not None and standing.tries >= assignment.tries:
        return _("You have used all your tries. Your work is saved.")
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
    if unfinished := _resume(assignment, student, now):
        return unfinished
    puzzle, options = _deal(assignment, student, rng)  # slow, so before any lock
    with transaction.atomic():
        # Another tab, or the teacher, may have acted during the deal.
        current = Assignment.objects.select_for_update().filter(pk=assignment.pk).first()
        if current is None:
            raise CannotStartError(_("Your teacher has ended this game."))
        if unfinished := _resume(current, student, now):
            return unfinished
        last = current.games().filter(player=student).aggregate(last=Max("attempt"))["last"]
        return start_game(
            student,
            assignment.activity.kind,
            puzzle,
            options,
            activity=assignment.activity,
            attempt=(last or 0) + 1,
            started_at=now,
            updated_at=now,
        )


def _resume(assignment: Assignment, student: User, now: datetime) -> Game | None:
    """Her unfinished game, or None if she may have a new one."""
    standing = standing_of(assignment, student)
    if standing.playing:
        return Game.objects.get(pk=standing.playing.pk)
    if reason := obstacle(assignment, standing, now):
        raise CannotStartError(reason)
    return None


def _deal(assignment: Assignment, student: User, rng: Random | None) -> tuple[Any, Options]:
    activity = assignment.activity
    if assignment.is_review:
        return deal_review(assignment, student, rng=rng), activity.options
    teacher_ids = assignment.teacher_ids()
    wanted = (student.level, assignment.school_class.level) if assignment.own_level else ()
    for level in filter(None, dict.fromkeys(wanted)):
        with suppress(DealError):
            puzzle = deal_activity(activity, teacher_ids, rng, level=level)
            return puzzle, activity.options | {"level": int(level)}
    return deal_activity(activity, teacher_ids, rng), activity.options
