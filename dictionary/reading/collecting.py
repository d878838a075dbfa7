"""Gather a list's categories, merging repeats and enforcing the limits as it grows."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from dictionary import limits
from dictionary.reading.delimited import Row
from dictionary.reading.results import (
    ListReading,
    ReadCategory,
    ReadEntry,
    ReadError,
    Skipped,
    excerpt,
)
from dictionary.text import normalise, tidy

TOO_MANY_WORDS = (
    f"This has more than the limit of {limits.LIST_ENTRIES:,} words in one list. "
    "Split it into smaller lists."
)


@dataclass
class Category:
    name: str
    entries: dict[str, ReadEntry] = field(default_factory=dict)
    apart: str = ""


@dataclass
class Collector:
    default_category: str
    warnings: list[str] = field(default_factory=list)
    title: str = ""
    _categories: dict[str, Category] = field(default_factory=dict)
    _skipped: list[Skipped] = field(default_factory=list)
    _words: int = 0

    def category(self, row: int, name: str, apart: str = "") -> Category:
        """The category of this name, or the default one for no name."""
        name = _within(row, "category name", name, limits.NAME_LENGTH)
        name = name or tidy(self.default_category)[: limits.NAME_LENGTH].strip() or "Words"
        category = self._categories.setdefault(normalise(name), Category(name))
        if len(self._categories) > limits.LIST_CATEGORIES:
            raise ReadError(
                f"Row {row} passes the limit of {limits.LIST_CATEGORIES:,} categories in one list. "
                "Split it into smaller lists."
            )
        if apart and apart != category.apart:
            known = category.apart.split()
            labels = known + [label for label in tidy(apart).split() if label not in known]
            category.apart = _within(
                row, "“Keep apart” cell", " ".join(labels), limits.KEEP_APART_LENGTH
            )
        return category

    def add(
        self,
        row: int,
        category: Category,
        text: str,
        picture: str = "",
        meaning: str = "",
        translation: str = "",
    ) -> None:
        entry = ReadEntry(
            _within(row, "word", text, limits.ENTRY_LENGTH),
            _within(row, "picture", picture, limits.PICTURE_LENGTH),
            _within(row, "meaning", meaning, limits.MEANING_LENGTH),
            _within(row, "translation", translation, limits.TRANSLATION_LENGTH),
        )
        if not entry.text:
            return
        key = normalise(entry.text)
        if first := category.entries.get(key):
            self._skipped.append(Skipped(row, entry.text, f"It is already in “{category.name}”."))
            entry = ReadEntry(
                first.text,
                first.picture or entry.picture,
                first.meaning or entry.meaning,
                first.translation or entry.translation,
            )
        else:
            self._words += 1
        category.entries[key] = entry
        if max(self._words, len(self._skipped)) > limits.LIST_ENTRIES:
            raise ReadError(TOO_MANY_WORDS)

    def add_words(self, row: int, name: str, words: Iterable[str]) -> None:
        category = self.category(row, name)
        for word in words:
            self.add(row, category, word)

    def skip(self, row: Row, reason: str) -> None:
        self._skipped.append(Skipped(row.number, excerpt(", ".join(row.filled)), reason))

    def take_titles(self, rows: Iterable[Row]) -> None:
        """The first row above the list is its title; any others are reported."""
        for row in rows:
            if self.title:
                self.skip(row, "It is above the list.")
            else:
                self.title = excerpt(" ".join(row.filled).strip("#: "), limits.NAME_LENGTH)
                self.skip(row, "It was taken as the title.")

    def reading(self, layout: str) -> ListReading:
        if not self._categories:
            first = self._skipped[-1] if self._skipped else None
            cause = (
                f" Row {first.row} (“{first.text}”) was skipped: {first.reason}" if first else ""
            )
            raise ReadError(
                f"No words were found.{cause} Give a line for each category, "
                "such as “Fruits: apple, banana, cherry, mango”."
            )
        categories = tuple(
            ReadCategory(category.name, tuple(category.entries.values()), category.apart)
            for category in self._categories.values()
        )
        skipped = tuple(sorted(self._skipped, key=lambda skip: skip.row))
        return ListReading(layout, categories, skipped, tuple(self.warnings), self.title)


def _within(row: int, what: str, text: str, limit: int) -> str:
    text = text and tidy(text)
    if len(text) > limit:
        raise ReadError(
            f"Row {row}: the {what} “{excerpt(text, 40)}” is longer than the limit of {limit} "
            f"characters. Shorten it or, if it is not a {what}, choose another layout."
        )
    return text
