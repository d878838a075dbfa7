"""CSV that opens right in Excel, and in which no text can become a formula."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING

from dictionary.languages import language_name

if TYPE_CHECKING:
    from dictionary.reading.results import ReadCategory

LIST_HEADER = ("Category", "Word", "Picture", "Meaning", "Translation", "Keep apart")

# Text that already looks guarded gets a further apostrophe, so that taking one off is always right.
_FORMULA = re.compile(r"'*+(?:[\t\r\n]|\s*+[=+\-@＝＋－＠])")
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')


def csv_lines(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The pieces of a CSV file, to be sent as UTF-8: a byte-order mark, then a line a row."""
    yield "\ufeff"
    for row in rows:
        yield ",".join(map(_field, row)) + "\r\n"


def list_rows(categories: Iterable["ReadCategory"]) -> Iterator[Sequence[str]]:
    """A word list as a header and a row a word. An empty category gets a row with no word.

    Examples and named translations, if the list has any, follow the columns of `LIST_HEADER`.
    """
    categories = list(categories)
    entries = [entry for category in categories for entry in category.entries]
    codes = list(dict.fromkeys(each.language for entry in entries for each in entry.translations))
    header = [*LIST_HEADER]
    if codes or any(entry.example for entry in entries):
        header += ["Example", *(f"{language_name(code)} ({code})" for code in codes)]
    yield tuple(header)
    for category in categories:
        if not category.entries:
            cells = {"Category": category.name, "Keep apart": category.apart}
            yield tuple(cells.get(title, "") for title in header)
        for e in category.entries:
            named = {each.language: each.text for each in e.translations}
            first = (category.name, e.text, e.picture, e.meaning, e.translation, category.apart)
            yield (*first, e.example, *(named.get(code, "") for code in codes))[: len(header)]


def unguard(cell: str) -> str:
    """A cell without the apostrophe that `csv_lines` puts before text like a formula."""
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell, 1) else cell


def _field(value: object) -> str:
    text = "" if value is None else str(value)
    if isinstance(value, int) or (isinstance(value, float | Decimal) and math.isfinite(value)):
        return text
    if _FORMULA.match(text):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
