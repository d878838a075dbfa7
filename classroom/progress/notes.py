"""Comments and stickers."""

from datetime import datetime, timedelta

from django import forms
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom.accounts.models import User
from classroom.progress.models import COMMENT_LENGTH, STICKER_PICTURES, Note, Sticker
from classroom.site.merging import MergingForm
from dictionary.fields import TidyField
from dictionary.prepared import prepared
from games.models import Game

SHOWN_FOR = timedelta(days=30)
MOST_SHOWN = 5


def _sticker_choices() -> list[tuple[str, str]]:
    stickers = [(key, f"{STICKER_PICTURES[key]} {label}") for key, label in Sticker.choices]
    return [*stickers, ("", "No sticker")]


class NoteForm(MergingForm):
    sticker = forms.ChoiceField(
        choices=_sticker_choices,
        widget=forms.RadioSelect,
        required=False,
        error_messages={"invalid_choice": "Choose one of these stickers."},
    )
    comment = TidyField(
        max_length=COMMENT_LENGTH,
        widget=forms.Textarea(attrs={"rows": 3, "dir": "auto"}),
        required=False,
        error_messages={
            "max_length": "A comment can have %(limit_value)d characters. This has %(show_value)d."
        },
    )


@transaction.atomic
def leave_note(game: Game, teacher: User, comment: str, sticker: str) -> Note | None:
    """Replaces her note on the game. With neither a comment nor a sticker, removes it."""
    # The lock keeps a colleague from deleting the game under the new row.
    exists = Game.objects.select_for_update().filter(pk=game.pk).values("pk").first()
    if not (exists and (comment or sticker)):
        Note.objects.filter(game=game, teacher=teacher).delete()
        return None
    fields = {"comment": comment, "sticker": sticker, "written_at": timezone.now()}
    return Note.objects.update_or_create(game=game, teacher=teacher, defaults=fields)[0]


def recent_notes(student: User) -> QuerySet[Note]:
    """Released. Her home uses `notes_at_home`."""
    return _since(student.pk, timezone.now() - SHOWN_FOR)


def notes_at_home(student: User) -> list[Note]:
    return _prepared_since(student.pk, timezone.now() - SHOWN_FOR)


def _since(student: int, since: datetime) -> QuerySet[Note]:
    notes = Note.objects.filter(game__player=student, written_at__gte=since)
    light = notes.defer("game__puzzle", "game__state", "game__options")
    return light.select_related("game", "teacher")[:MOST_SHOWN]


_prepared_since = prepared(_since)
