"""Adding words to a list. Categories of one name merge, and nothing already there is replaced."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from django.db import connection
from django.db.models import Count, Max

from dictionary import limits
from dictionary.lexicon import batches
from dictionary.lists.revisions import Refusal, changing
from dictionary.lists.wording import counted
from dictionary.material import Group, Item
from dictionary.models import Category, Entry, WordList
from dictionary.snapshots import ITEM_COLUMNS, item_from, row_of
from dictionary.text import normalise

# Plain SQL, several times quicker than the ORM's bulk calls: games wait while it holds the lock.
_INSERT_ENTRY = (
    f"INSERT INTO dictionary_entry (category_id, key, position, {', '.join(ITEM_COLUMNS)}) VALUES "
)
_ROW = f"(%s, %s, %s{', %s' * len(ITEM_COLUMNS)})"
_ROWS_A_STATEMENT = 90  # within an old SQLite's 999 parameters
_UPDATE_ENTRY = f"UPDATE dictionary_entry SET {' = %s, '.join(ITEM_COLUMNS)} = %s WHERE id = %s"


@dataclass(slots=True)
class NewEntry:
    category: Category
    key: str
    position: int
    item: Item


@dataclass
class Addition:
    """The rows that adding would write."""

    new_categories: list[Category] = field(default_factory=list)
    relabelled: list[Category] = field(default_factory=list)
    new_entries: list[NewEntry] = field(default_factory=list)
    repeats: list[tuple[int, Item]] = field(default_factory=list)  # with the entry that each meets
    categories: list[Category] = field(default_factory=list)  # one for each group

    def __str__(self) -> str:
        counts = ((len(self.new_categories), "category"), (len(self.new_entries), "word"))
        added = " and ".join(counted(*count) for count in counts if count[0])
        repeats = f" The list already had {counted(len(self.repeats), 'word')}."
        return f"Added {added or 'nothing new'}." + (repeats if self.repeats else "")


def add_groups(word_list: WordList, groups: Iterable[Group]) -> Addition:
    with changing(word_list):
        return write_addition(plan_addition(word_list, groups))


def write_addition(addition: Addition) -> Addition:
    """Plan and write inside one `changing`."""
    Category.objects.bulk_create(addition.new_categories)
    Category.objects.bulk_update(addition.relabelled, ["apart"], batch_size=200)
    _insert(addition.new_entries)
    fill_blanks(addition.repeats)
    return addition


def plan_addition(word_list: WordList, groups: Iterable[Group]) -> Addition:
    """Refuses what would pass a limit. The groups' names differ, as do the words of each."""
    by_key = {normalise(group.name): group for group in groups}
    known = {
        category.key: category
        for keys in batches(list(by_key))
        for category in word_list.categories.filter(key__in=keys)
    }
    entry_ids, last_positions = _entries_of(word_list, list(known))
    totals = word_list.categories.aggregate(count=Count("id"), last=Max("position", default=-1))
    addition = Addition()
    for key, group in by_key.items():
        if (category := known.get(key)) is None:
            position = totals["last"] + 1 + len(addition.new_categories)
            category = Category(
                word_list_id=word_list.pk, name=group.name, key=key, position=position
            )
            addition.new_categories.append(category)
        if _add_labels(category, group.apart) and category.pk:
            addition.relabelled.append(category)
        addition.categories.append(category)
        for position, item in enumerate(group.items, last_positions.get(key, -1) + 1):
            word = normalise(item.text)
            if entry_id := entry_ids.get((key, word)):
                addition.repeats.append((entry_id, item))
            else:
                addition.new_entries.append(NewEntry(category, word, position, item))
    words = Entry.objects.filter(category__word_list=word_list).count()
    _check_limit(totals["count"], len(addition.new_categories), limits.LIST_CATEGORIES, "category")
    _check_limit(words, len(addition.new_entries), limits.LIST_ENTRIES, "word")
    return addition


def fill_blanks(details: Iterable[tuple[int, Item]]) -> None:
    """Gives each entry, by id, those of the item's details that it lacks."""
    offered = {entry_id: item for entry_id, item in details if item != Item(item.text)}
    filled = {}
    for ids in batches(list(map(str, offered))):
        for entry_id, *row in Entry.objects.filter(pk__in=ids).values_list("pk", *ITEM_COLUMNS):
            item = item_from(*row)
            if (fuller := item.filled_from(offered[entry_id])) != item:
                filled[entry_id] = fuller
    write_items(filled)


def write_items(items: dict[int, Item]) -> None:
    """Replaces the details of each entry, by id. Their words must be spelt as before."""
    if items:
        with connection.cursor() as cursor:
            cursor.executemany(_UPDATE_ENTRY, [(*_values(i), pk) for pk, i in items.items()])


def _values(item: Item) -> tuple[Any, ...]:
    text, picture, meaning, unnamed, example, named, photo, recording = row_of(item)
    named = json.dumps(named) if named else "[]"
    return (text, picture, meaning, unnamed, example, named, photo, recording)


def _entries_of(
    word_list: WordList, category_keys: list[str]
) -> tuple[dict[tuple[str, str], int], dict[str, int]]:
    """The id of each (category, word), and the last position in each category."""
    ids, last_positions = {}, {}
    for keys in batches(category_keys):
        entries = Entry.objects.filter(category__word_list=word_list, category__key__in=keys)
        for category, key, pk, position in entries.values_list(
            "category__key", "key", "pk", "position"
        ):
            ids[category, key] = pk
            last_positions[category] = position
    return ids, last_positions


def _add_labels(category: Category, labels: tuple[str, ...]) -> bool:
    before = category.apart
    category.apart = " ".join(dict.fromkeys([*before.split(), *labels]))
    if len(category.apart) > limits.KEEP_APART_LENGTH:
        raise Refusal(
            f"The “keep apart” labels of “{category.name}” would pass the limit of "
            f"{limits.KEEP_APART_LENGTH} characters. Take some out first."
        )
    return category.apart != before


def _insert(entries: list[NewEntry]) -> None:
    with connection.cursor() as cursor:
        for start in range(0, len(entries), _ROWS_A_STATEMENT):
            some = entries[start : start + _ROWS_A_STATEMENT]
            values: list[Any] = []
            for entry in some:
                values += (entry.category.id, entry.key, entry.position, *_values(entry.item))
            cursor.execute(_INSERT_ENTRY + ", ".join([_ROW] * len(some)), values)


def _check_limit(present: int, added: int, limit: int, noun: str) -> None:
    if present + added > limit:
        raise Refusal(
            f"The list has {counted(present, noun)}, and {added:,} more would pass the limit of "
            f"{counted(limit, noun)} in one list. Make a new list instead."
        )
