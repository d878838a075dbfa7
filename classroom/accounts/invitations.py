"""One-time links: the first teacher, a colleague, a new password. No mail server is needed."""

import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from classroom.accounts.models import Invitation, School, User
from classroom.accounts.staff import add_teacher, set_password

Purpose = Invitation.Purpose
LIFETIME = timedelta(days=7)


class LinkUsed(Exception):
    """The link was used, withdrawn or replaced, or it is too old."""


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _new_path(purpose: str, name: str = "", teacher: User | None = None) -> str:
    token = secrets.token_urlsafe(24)
    Invitation.objects.create(
        digest=_digest(token),
        purpose=purpose,
        name=name,
        teacher=teacher,
        expires_at=timezone.now() + LIFETIME,
    )
    return reverse("accounts:invitation", args=[token])


def needs_first_teacher() -> bool:
    return not User.objects.teachers().filter(is_demo=False).exists()


def first_teacher_path() -> str | None:
    """A link that creates the admin, for as long as there is no real teacher."""
    return _new_path(Purpose.FIRST_TEACHER) if needs_first_teacher() else None


def new_teacher_path(name: str) -> str:
    return _new_path(Purpose.NEW_TEACHER, name)


@transaction.atomic
def new_password_path(teacher: User) -> str:
    Invitation.objects.filter(teacher=teacher).delete()
    return _new_path(Purpose.NEW_PASSWORD, teacher=teacher)


def open_invitations() -> QuerySet[Invitation]:
    invitations = Invitation.objects.filter(expires_at__gt=timezone.now())
    if not needs_first_teacher():
        invitations = invitations.exclude(purpose=Purpose.FIRST_TEACHER)
    return invitations.exclude(teacher__is_active=False).order_by("id")


def invitation_for(token: str) -> Invitation:
    invitation = open_invitations().filter(digest=_digest(token)).first()
    if invitation is None:
        raise LinkUsed
    return invitation


@transaction.atomic
def accept(token: str, password_hash: str, username: str = "", name: str = "") -> User:
    """Uses the link up. Of two people who race, the second gets `LinkUsed`."""
    School.lock()
    invitation = invitation_for(token)
    invitation.delete()
    if invitation.teacher:
        set_password(invitation.teacher, password_hash)
        return invitation.teacher
    is_first = invitation.purpose == Purpose.FIRST_TEACHER
    return add_teacher(username, password_hash, name=name, is_admin=is_first)
