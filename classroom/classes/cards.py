"""A student's two secrets: the address in her QR code, and her three pictures.

Neither is stored. Both are derived from the card key and her `password` column, which for a student
holds only random characters. Django ties sessions to that column too, so replacing it gives her a
new card and ends her sign-ins in one write.
"""

import hmac
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Throttle, User
from classroom.accounts.throttling import Counter, Policy
from classroom.classes.access import classes_attended
from classroom.classes.models import SchoolClass

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, slots=True)
class Picture:
    slug: str
    emoji: str
    name: "StrOrPromise"


# Each has an outline of its own, for cards printed in grey. Printed cards depend on this order.
PICTURES = (
    Picture("elephant", "🐘", _("elephant")),
    Picture("fish", "🐟", _("fish")),
    Picture("butterfly", "🦋", _("butterfly")),
    Picture("turtle", "🐢", _("turtle")),
    Picture("penguin", "🐧", _("penguin")),
    Picture("banana", "🍌", _("banana")),
    Picture("grapes", "🍇", _("grapes")),
    Picture("pizza", "🍕", _("pizza")),
    Picture("ice-cream", "🍦", _("ice cream")),
    Picture("cactus", "🌵", _("cactus")),
    Picture("star", "⭐", _("star")),
    Picture("umbrella", "☂️", _("umbrella")),
    Picture("house", "🏠", _("house")),
    Picture("bicycle", "🚲", _("bicycle")),
    Picture("rocket", "🚀", _("rocket")),
    Picture("ball", "⚽", _("ball")),
    Picture("guitar", "🎸", _("guitar")),
    Picture("key", "🔑", _("key")),
    Picture("crown", "👑", _("crown")),
    Picture("scissors", "✂️", _("scissors")),
)
SECRET_LENGTH = 3
WRONG_PICTURES = Policy("pictures", 4, 15, 60 * 60, timedelta(days=1))

_TOKEN = re.compile(r"([0-9]{1,18})-[0-9a-f]{24}")


def _derive(student: User, purpose: str) -> bytes:
    message = f"{purpose}\n{student.username}\n{student.password}"
    return hmac.digest(settings.CARD_KEY.encode(), message.encode(), "sha256")


def _token(student: User) -> str:
    # 96 bits: a longer address makes a QR code too fine for an old camera.
    return f"{student.pk}-{_derive(student, 'link').hex()[:24]}"


def card_path(student: User) -> str:
    return reverse("classes:card", args=[_token(student)])


def secret_pictures(student: User) -> tuple[Picture, ...]:
    """Three different pictures, in order."""
    number, left = int.from_bytes(_derive(student, "pictures")), list(PICTURES)
    chosen: list[Picture] = []
    while len(chosen) < SECRET_LENGTH:
        number, index = divmod(number, len(left))
        chosen.append(left.pop(index))
    return tuple(chosen)


def student_with_card(token: str) -> User | None:
    """No delay applies, so that a classmate's guessing cannot keep her out of the lesson."""
    match = _TOKEN.fullmatch(token)
    students = User.objects.filter(role=User.Role.STUDENT, is_active=True)
    student = students.filter(pk=match[1]).first() if match else None
    if student is None or not hmac.compare_digest(token, _token(student)):
        return None
    return student if classes_attended(student).exists() else None


def wrong_pictures(student: User) -> Counter:
    return Counter(WRONG_PICTURES, student.username, student)


def delayed_students(school_class: SchoolClass) -> set[int]:
    """Those who are waiting, or will after their next wrong try."""
    tries = Throttle.objects.filter(
        student__enrolments__school_class=school_class,
        failures__gt=WRONG_PICTURES.free_tries,
        expires_at__gt=timezone.now(),
    )
    return set(tries.values_list("student", flat=True))


@transaction.atomic
def are_her_pictures(student: User, tapped: Sequence[Picture]) -> bool:
    """Raises `Delayed` after too many wrong tries."""
    counter = wrong_pictures(student)
    counter.charge()
    given, secret = (
        " ".join(picture.slug for picture in pictures)
        for pictures in (tapped, secret_pictures(student))
    )
    is_right = hmac.compare_digest(given, secret)
    if is_right:
        counter.clear()
    return is_right


@transaction.atomic
def reset_card(student: User) -> None:
    old = secret_pictures(student)
    while secret_pictures(student) == old:
        student.set_unusable_password()
    student.save(update_fields=["password"])
    wrong_pictures(student).clear()
