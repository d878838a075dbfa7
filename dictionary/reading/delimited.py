"""Split text into rows and cells.

The csv module would not do: its sniffer takes the comma in "Fruits<TAB>apple, pear", and its
reader either swallows rows after an unclosed quote or refuses a cell like `"Hi" is a greeting`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dictionary.reading.results import ReadError
from dictionary.spreadsheet import unguard

SEPARATORS = "\t|;,"
NO_SEPARATOR = "\n"
HEADER_SEARCH_ROWS = 12

_MOST_QUOTED_CELLS = 100_000
# `|(?!)` ends each possessive group, for Debian 12's Python: see classroom/tests/test_patterns.py.
_QUOTED = re.compile(r' *+"((?:[^"]++|""|(?!))*+)" *+')
_ANY_QUOTED = re.compile(r'(?:^|(?<=[\t|;,])) *+"(?:[^"]++|""|(?!))*+"', re.MULTILINE)
_TIGHT_SEPARATOR = re.compile(r"[|;,](?! )")
_PADDING = " \t\n\xa0\ufeff\u200b\u200e\u200f\u3000"


class Row(NamedTuple):
    number: int  # from 1, counting blank rows, as a spreadsheet shows it
    cells: list[str]  # never ends in an empty cell

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def clean_cells(cells: Iterable[str]) -> list[str]:
    cleaned = [unguard(it) if "'" in (it := cell.strip(_PADDING)) else it for cell in cells]
    while cleaned and not cleaned[-1]:
        cleaned.pop()
    return cleaned


def split_rows(text: str, separator: str, *, quotes: bool = True) -> Iterator[Row]:
    """The rows that hold anything, one at a time."""
    blank_rows = re.compile(rf"(?:[ \t{re.escape(separator.strip())}]*+\n|(?!))*+")
    position = number = 0
    while position < len(text):
        if text[position] in " \t\n" or text[position] == separator:
            end = _end_of(blank_rows, text, position)
            number += text.count("\n", position, end)
            position = end
        number += 1
        end = _line_end(text, position)
        line = text[position:end]
        if quotes and '"' in line:
            cells, end = _quoted_row(text, position, separator, number)
        else:
            cells = line.split(separator)
        position = end + 1
        if cells := clean_cells(cells):
            yield Row(number, cells)


def choose_separator(text: str, is_header: Callable[[list[str]], bool]) -> str:
    """The separator that reveals a header row, else the one that most lines are built on."""
    sample = text[:100_000]
    lines = [line for line in _ANY_QUOTED.sub("q", sample).split("\n") if line.strip()]
    headed = [
        (sample.count(separator) < len(lines) / 2, number, separator)
        for separator in SEPARATORS
        if (number := _header_number(sample, separator, is_header))
    ]
    if headed:
        return min(headed)[2]
    votes = Counter(map(_separator_of, lines))
    best = max(SEPARATORS, key=lambda separator: votes[separator])
    needed = len(lines) / (4 if best == "\t" else 2)
    return best if votes[best] >= max(needed, 1) else NO_SEPARATOR


def _header_number(text: str, separator: str, is_header: Callable[[list[str]], bool]) -> int:
    with suppress(ReadError):
        for row in islice(split_rows(text, separator), HEADER_SEARCH_ROWS):
            if len(row.filled) > 1 and is_header(row.cells):
                return row.number
    return 0


def _separator_of(line: str) -> str:
    if "\t" in line.strip():
        return "\t"
    # A program puts no space after a separator; a person listing words in one cell does.
    if tight := _TIGHT_SEPARATOR.search(line):
        return tight[0]
    return next((separator for separator in "|;,\t" if separator in line), NO_SEPARATOR)


def _quoted_row(text: str, position: int, separator: str, number: int) -> tuple[list[str], int]:
    """The cells of a row with quotation marks in it, and where the row ends."""
    plain = re.compile(rf"[^\n{re.escape(separator)}]*+")
    cells: list[str] = []
    while len(cells) < _MOST_QUOTED_CELLS:
        quoted = _QUOTED.match(text, position)
        if quoted and text[quoted.end() : quoted.end() + 1] in ("", "\n", separator):
            cells.append(quoted[1].replace('""', '"'))
            end = quoted.end()
        else:
            end = _end_of(plain, text, position)
            cells.append(text[position:end])
            if cells[-1].lstrip(" ").startswith('"') and (not quoted or "\n" in quoted[1]):
                raise ReadError(
                    f'Row {number} opens a quotation mark (") and does not close it. '
                    "Close it or delete it."
                )
        if text[end : end + 1] in ("", "\n"):
            return cells, end
        position = end + 1
    raise ReadError(
        f"Row {number} has over {_MOST_QUOTED_CELLS:,} cells. Spread them over more rows."
    )


def _end_of(run: re.Pattern[str], text: str, position: int) -> int:
    found = run.match(text, position)
    return found.end() if found else position


def _line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end
