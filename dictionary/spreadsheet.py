"""CSV that opens right in Excel, and in which no text can become a formula."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dictionary.reading import ReadCategory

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
    """A word list as a header and a row a word. An empty category gets a row with no word."""
    yield LIST_HEADER
    for category in categories:
        cells = [(e.text, e.picture, e.meaning, e.translation) for e in category.entries]
        for entry in cells or [("", "", "", "")]:
            yield (category.name, *entry, category.apart)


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
