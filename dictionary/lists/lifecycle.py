"""Making, copying, setting up and deleting whole lists."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from dictionary import limits
from dictionary.lists.additions import plan_addition, write_addition
from dictionary.lists.revisions import (
    SETTINGS_FIELDS,
    Conflict,
    changing,
    settings_stamp,
)
from dictionary.material import Group
from dictionary.models import WordList
from dictionary.snapshots import material_of

COPY_SUFFIX = " (copy)"


@transaction.atomic
def create_list(name: str, groups: Iterable[Group], **fields: Any) -> WordList:
    word_list = WordList.objects.create(name=name, **fields)
    write_addition(plan_addition(word_list, groups))
    return word_list


def duplicate_list(original: WordList, teacher: Any) -> WordList:
    """The teacher's own private copy."""
    return create_list(
        original.name[: limits.NAME_LENGTH - len(COPY_SUFFIX)].rstrip() + COPY_SUFFIX,
        material_of(original).groups,
        owner=teacher,
        description=original.description,
        language=original.language,
        level=original.level,
    )


def change_settings(
    word_list: WordList, teacher: Any, seen: str, values: Mapping[str, Any]
) -> None:
    with changing(word_list) as current:
        if seen != (stamp := settings_stamp(current)):
            raise Conflict("this list", _describe(current), stamp)
        for name in SETTINGS_FIELDS:
            setattr(current, name, values[name])
        if current.owner_id is None and current.visibility != WordList.Visibility.PUBLIC:
            current.owner = teacher  # or nobody could reach it again


def delete_list(word_list: WordList) -> None:
    WordList.objects.live().filter(pk=word_list.pk).update(
        deleted_at=timezone.now(), revision=F("revision") + 1
    )


def restore_list(word_list: WordList) -> None:
    WordList.objects.restorable().filter(pk=word_list.pk).update(
        deleted_at=None, revision=F("revision") + 1
    )


def _describe(word_list: WordList) -> str:
    description = f" ({word_list.description})" if word_list.description else ""
    return (
        f"“{word_list.name}”{description}, language {word_list.language}, "
        f"level {word_list.get_level_display() or 'not set'}, "
        f"seen by “{word_list.get_visibility_display()}”, "
        f"{'in' if word_list.in_free_play else 'not in'} free play"
    )
