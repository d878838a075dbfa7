"""Choose the layout of a list. A guess names the other layout when that one fits too."""

from statistics import median
from typing import NamedTuple

from dictionary.reading.cell_layouts import (
    SAMPLE_ROWS,
    categories_come_second,
    has_word_classes,
    words_come_first,
)
from dictionary.reading.delimited import Row
from dictionary.reading.grid import DETAILS, Grid
from dictionary.reading.line_layouts import heading_rows
from dictionary.reading.phrases import detail_in, is_phrase, is_word_run, split_pair, split_words

GROUP_SIZE = 4


class Guess(NamedTuple):
    layout: str
    rival: str = ""


def guess_from_lines(lines: list[Row]) -> Guess | None:
    """The layout of typed text, or None when the lines show no sign of one."""
    sample = lines[:SAMPLE_ROWS]
    pairs = [pair for line in sample if (pair := split_pair(line.cells[0])) and all(pair)]
    rests = [rest for name, rest in pairs if not is_word_run(name)]
    runs, phrases = sum(map(is_word_run, rests)), sum(map(is_phrase, rests))
    headings = heading_rows(sample)
    are_many = 3 * runs >= len(sample) - len(headings) or 0 < len(headings) <= runs
    if are_many and runs > phrases and 2 * runs >= len(rests):
        if all(
            name[-1].isdigit() and ", " not in rest and rest[0].isupper() for name, rest in pairs
        ):
            return Guess("typed", "rows")  # "Unit 1: Fruits,apple,pear"
        return Guess("typed", "meanings" if _are_short(rests) else "")
    if len(headings) > 1 or (headings and not rests):
        return Guess("headings")
    if rests and 2 * len(rests) >= len(sample):
        return Guess("meanings", "typed" if runs else "" if phrases else "translations")
    return None


def guess_from_grid(grid: Grid) -> Guess:
    rows = grid.body[:SAMPLE_ROWS]
    if grid.header:
        return _from_header(grid, rows)
    wide = [row for row in rows if len(row.cells) > 1]
    if not wide:
        return Guess("words", "headings" if rows and _stands_out(rows) else "")
    if len(grid.body) == 1 and len(rows[0].cells) > 2:
        first, *others = rows[0].filled
        is_named = first[0].isupper() and _capitals(others) < 0.5
        return Guess("rows", "words") if is_named else Guess("words", "rows")
    if 2 * sum(len(row.cells) == 2 for row in wide) > len(wide):
        return _from_two_columns(wide)
    return _from_many_columns(wide)


def _from_header(grid: Grid, rows: list[Row]) -> Guess:
    if "category" not in grid.roles:
        if set(DETAILS).isdisjoint(grid.roles):
            return Guess("words")
        return Guess("meanings" if "meaning" in grid.roles else "translations")
    word_at = grid.column("word", "words")
    if grid.is_export:
        return Guess("entries")
    if word_at is None or grid.roles.count("word") + grid.roles.count("words") > 1:
        return Guess("rows")
    cells = [row.cell(word_at) for row in rows if row.cell(word_at)]
    has_details = not set(DETAILS).isdisjoint(grid.roles)
    mostly_runs = 2 * sum(map(is_word_run, cells)) > len(cells)
    if "words" in grid.roles:
        return Guess("entries" if has_details and not mostly_runs else "rows")
    if mostly_runs and not has_details and not _are_short(cells):
        return Guess("rows", "entries")
    spills = 2 * sum(len(row.cells) > len(grid.roles) for row in rows) > len(rows)
    return Guess("rows" if spills and not has_details else "entries")


def _from_two_columns(rows: list[Row]) -> Guess:
    seconds = [row.cell(1) for row in rows]
    runs, phrases = sum(map(is_word_run, seconds)), sum(map(is_phrase, seconds))
    if runs > phrases and 2 * runs >= len(rows):
        return Guess("rows", "meanings" if _are_short(seconds) else "")
    if words_come_first(rows):
        return Guess("rows")
    if _first_column_repeats(rows):
        return Guess("entries")
    if categories_come_second(rows):
        return Guess("entries", "meanings")
    if 3 * phrases >= len(rows):
        return Guess("meanings", "rows" if runs else "")
    if len(rows) > GROUP_SIZE and all(cell[0].isupper() for cell in rows[0].filled):
        return Guess("columns", "meanings")
    return Guess("meanings", "translations")


def _from_many_columns(rows: list[Row]) -> Guess:
    width = max(len(row.cells) for row in rows)
    details = [
        detail_in([row.cell(at) for row in rows if row.cell(at)]) for at in range(min(width, 6))
    ]
    if has_word_classes(rows):
        return Guess("meanings")
    few_details = width <= 6 and 0 < sum(map(bool, details)) <= 2
    if _first_column_repeats(rows) and (width <= GROUP_SIZE or few_details):
        return Guess("entries", "rows")
    if width <= GROUP_SIZE and details[1] == "meaning" and is_phrase(rows[0].cell(1)):
        return Guess("meanings", "columns")
    across = median(len(row.filled) - 1 for row in rows) >= GROUP_SIZE
    down = sum(len(row.filled) for row in rows[1:]) / len(rows[0].filled) >= GROUP_SIZE
    if len(rows[0].cells) < width and any(len(row.cells) > len(rows[0].cells) for row in rows[1:]):
        # Words with no heading above them speak against columns.
        if across or not down:
            return Guess("rows")
        return Guess("columns", "rows")
    top, side = _capitals(rows[0].cells[1:]), _capitals([row.cell(0) for row in rows[1:]])
    if across != down:
        if down and "meaning" in details and is_phrase(rows[0].cell(details.index("meaning"))):
            return Guess("columns", "translations")
        against = top > side + 0.5 if across else side > top + 0.5
        layouts = ("rows", "columns") if across else ("columns", "rows")
        return Guess(layouts[0], layouts[1] if against else "")
    has_gaps = any("" in row.cells for row in rows[1:])
    is_columns = top > side or (top == side and has_gaps)
    return Guess("columns", "rows") if is_columns else Guess("rows", "columns")


def _first_column_repeats(rows: list[Row]) -> bool:
    """Whether it names categories: each several times, or once above blank cells."""
    names = [row.cell(0) for row in rows]
    if "" in names and names[0]:
        # One blank stretch at the end is only a shorter column.
        return any(names[names.index("") :]) and 2 * names.count("") >= len(names)
    return 2 * len(set(names)) <= len(names)


def _are_short(runs: list[str]) -> bool:
    return median(len(split_words(run[:600])) for run in runs) < GROUP_SIZE


def _capitals(cells: list[str]) -> float:
    filled = [cell for cell in cells if cell]
    return sum(cell[0].isupper() for cell in filled) / max(len(filled), 1)


def _stands_out(rows: list[Row]) -> bool:
    return _capitals(rows[0].cells) > _capitals([row.cell(0) for row in rows[1:]]) + 0.5
