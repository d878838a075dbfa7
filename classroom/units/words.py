"""Each of a unit's words in a class, on its first day and now."""

from dataclasses import dataclass
from datetime import datetime

from classroom.accounts.models import User
from classroom.classes.models import SchoolClass
from classroom.record.mastery import Mastery, RecordedWord
from classroom.record.words import filed_words, listed_words
from dictionary.material import Item, Material
from dictionary.text import normalise

Records = dict[int, dict[str, RecordedWord]]


@dataclass(frozen=True)
class Count:
    known: list[User]
    shaky: list[User]
    met: int  # with no answer yet that makes it either
    unmet: int


@dataclass(frozen=True)
class WordRow:
    item: Item
    first_day: Count
    now: Count


def word_rows(
    material: Material, school_class: SchoolClass, students: list[User], began: datetime
) -> list[WordRow]:
    """The least known first."""
    now = listed_words(students, material, school_class)
    before = filed_words(students, material, school_class, began)
    items = {normalise(item.text): item for item in material.items}
    rows = [
        WordRow(item, _count(key, students, before), _count(key, students, now))
        for key, item in items.items()
    ]
    return sorted(rows, key=lambda row: (len(row.now.known), -len(row.now.shaky)))


def _count(key: str, students: list[User], records: Records) -> Count:
    words = [(s, word, word.is_known) for s in students if (word := records[s.pk].get(key))]
    known = [student for student, _, is_known in words if is_known]
    shaky = [s for s, word, is_known in words if word.mastery is Mastery.SHAKY and not is_known]
    return Count(known, shaky, len(words) - len(known) - len(shaky), len(students) - len(words))
