"""Reviews and practice: boards made of a student's own shaky words."""

from datetime import timedelta
from random import Random
from typing import Any

from django.db.models import Count, Q
from django.utils import timezone

from classroom.accounts.models import User
from classroom.assignments.models import Assignment
from classroom.assignments.setting import create_assignment
from classroom.classes.access import classes_attended, level_of, teacher_ids_of
from classroom.classes.models import SchoolClass
from classroom.growth.boards import TELLING_GAMES, BoardMaker, level_mix
from classroom.growth.record import catch_up
from classroom.growth.standing import class_slips, evidence_of
from dictionary.models import WordList
from dictionary.snapshots import material_of
from games.dealing import DealError, deal_activity, material_in, start_game
from games.models import Game

DOUBLE_CLICK = timedelta(seconds=10)
PRACTICE_TITLE = "My words"


def deal_review(assignment: Assignment, student: User, rng: Random | None = None) -> Any:
    """A board of her shaky words or, if it can hold none, an ordinary one. Raises DealError."""
    catch_up([student])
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
    board = maker.best([activity.kind])
    return board.puzzle if board else deal_activity(activity, teacher_ids, rng, level=level)


def start_practice(student: User, rng: Random | None = None) -> Game | None:
    """Free play in the game that holds most of her shaky words. None if no game holds any."""
    catch_up([student])
    untouched = Game.objects.playing().filter(player=student, move_count=0, options__practice=True)
    if game := untouched.first():
        return game
    latest = _latest_list(list(classes_attended(student)))
    options = {"level": level_of(student), "practice": True}
    maker = BoardMaker(
        student,
        evidence_of(student).unmended_slips(),
        title=PRACTICE_TITLE,
        filler=material_of(latest) if latest else None,
        teacher_ids=teacher_ids_of(student),
        options=options,
        rng=rng or Random(),
    )
    board = maker.best(TELLING_GAMES)
    return start_game(student, board.kind, board.puzzle, options) if board else None


def _latest_list(classes: list[SchoolClass]) -> WordList | None:
    opened = Q(opens_at=None) | Q(opens_at__lte=timezone.now())
    assigned = Assignment.objects.filter(
        opened, school_class__in=classes, is_review=False, word_list__in=WordList.objects.live()
    )
    latest = assigned.select_related("word_list").first()
    return latest.word_list if latest else None


def best_kind(school_class: SchoolClass, students: list[User]) -> str:
    """The game in which most of the slips were made, since that one can surely hold them."""
    slips = class_slips(school_class, students).aggregate(
        grouped=Count("pk", filter=~Q(category="")), spelt=Count("pk", filter=Q(category=""))
    )
    return "makewords" if slips["spelt"] > slips["grouped"] else "connections"


def assign_review(
    school_class: SchoolClass,
    kind: str = "",
    *,
    chosen: list[User] | None = None,
    word_list: WordList | None = None,
) -> Assignment:
    """For the chosen students, or else the whole class. Raises DealError."""
    students = list(school_class.students()) if chosen is None else chosen
    if school_class.archived_at:
        raise DealError("This class is archived. Restore it to assign a review.")
    if not students:
        raise DealError("There is no student to give a review to.")
    catch_up(students)
    kind = kind or best_kind(school_class, students)
    today = timezone.localdate(timezone=school_class.zone)
    fields: dict[str, Any] = {
        "title": f"Word review, {today.day} {today:%B}",
        "is_review": True,
        "chosen": chosen or (),
    }
    fillers = [word_list, _latest_list([school_class]), level_mix(school_class.level)]
    refusal = DealError("Assign a game from a word list first: a review is filled up from it.")
    for filler in [*filter(None, fillers), *([None] if kind == "makewords" else [])]:
        try:
            return _once(create_assignment(school_class, kind, {}, word_list=filler, **fields))
        except DealError as error:
            refusal = error
    raise refusal


def _once(review: Assignment) -> Assignment:
    """After a double click, the first review stands and the second is taken back."""
    twins = review.school_class.assignments.filter(
        is_review=True,
        word_list=review.word_list,
        activity__kind=review.activity.kind,
        activity__lt=review.activity_id,
        created_at__gte=review.created_at - DOUBLE_CLICK,
    )
    for twin in twins.order_by("activity"):
        if set(twin.chosen.all()) == set(review.chosen.all()):
            review.activity.delete()
            return twin
    return review
