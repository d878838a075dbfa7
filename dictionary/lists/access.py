"""Which lists a teacher reaches. Any other is a 404."""

from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from dictionary.models import WordList


def teacher_of(request: HttpRequest) -> Any:
    """The signed-in teacher. This layer does not know the user model's type."""
    return request.user


def usable_list(request: HttpRequest, list_id: int) -> WordList:
    return get_object_or_404(WordList.objects.usable_by(request.user), pk=list_id)


def editable_list(request: HttpRequest, list_id: int) -> WordList:
    """A list that she may change, or one that she deleted and may still bring back."""
    hers = WordList.objects.editable_by(request.user)
    return get_object_or_404(hers.live() | hers.restorable(), pk=list_id)


def can_edit(request: HttpRequest, word_list: WordList) -> bool:
    return WordList.objects.editable_by(request.user).filter(pk=word_list.pk).exists()


def whole_number(text: str) -> int | None:
    """An id or page number from a query string, or None for junk."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else None
