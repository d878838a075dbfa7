"""The layouts of a list that comes as a table."""

from collections.abc import Iterator
from itertools import chain

from dictionary.reading.collecting import Collector
from dictionary.reading.delimited import Row
from dictionary.reading.grid import DETAILS, Grid
from dictionary.reading.phrases import (
    are_word_classes,
    detail_in,
    each_word,
    has_runs,
    is_phrase,
    is_picture,
    is_word_run,
    without_marker,
)
from dictionary.reading.results import excerpt
from dictionary.text import normalise

SAMPLE_ROWS = 200


def read_rows(grid: Grid, into: Collector) -> None:
    """A category, then its words: all in one cell, or one in each."""
    name_at = grid.column("category")
    if name_at is None:
        name_at = 1 if words_come_first(grid.body[:SAMPLE_ROWS]) else 0
    left_out = _unused_columns(grid, name_at)
    _warn_of_columns(grid, left_out, into)
    rows = [
        (
            row,
            [
                cell
                for at, cell in enumerate(row.cells)
                if cell and at != name_at and at not in left_out
            ],
        )
        for row in _body(grid, into)
    ]
    sample = [cells for _, cells in rows[:SAMPLE_ROWS] if cells]
    in_one_cell = 2 * sum(len(cells) == 1 for cells in sample) >= len(sample)
    if not in_one_cell and has_runs([cells[0] for cells in sample]):
        in_one_cell = True
        into.warnings.append("The cells after each run of words were read as words too.")
    name = ""
    for row, cells in rows:
        if not cells:
            into.skip(row, "It has no words.")
            continue
        name = _heading(row.cell(name_at)) or name
        is_run = in_one_cell or (len(cells) == 1 and is_word_run(cells[0]))
        into.add_words(
            row.number, name, chain.from_iterable(map(each_word, cells)) if is_run else cells
        )
        into.category(row.number, name, row.cell(grid.column("apart")))


def read_columns(grid: Grid, into: Collector) -> None:
    """Each category's name at the top of a column, with its words below."""
    if not (rows := [grid.header, *grid.body] if grid.header else grid.body):
        return
    top, *body = rows
    categories = {
        at: into.category(top.number, _heading(name)) for at, name in enumerate(top.cells) if name
    }
    for row in body:
        if row.cells == top.cells:
            into.skip(row, "It repeats the headings.")
            continue
        for at, cell in enumerate(row.cells):
            if cell and at in categories:
                into.add(row.number, categories[at], cell)
            elif cell:
                into.skip(Row(row.number, [cell]), f"Column {at + 1} has no category at its top.")


def read_entries(grid: Grid, into: Collector) -> None:
    """A row for each word: its category, the word, and perhaps a picture, meaning, translation."""
    if grid.column("word", "words") is None:
        is_reversed = categories_come_second(grid.body[:SAMPLE_ROWS])
        grid = _with_roles(
            grid, ["word", "category"] if is_reversed else ["category", "word"], into
        )
    _read_word_rows(grid, into)


def read_meanings(grid: Grid, into: Collector) -> None:
    _read_terms(grid, into, "meaning")


def read_translations(grid: Grid, into: Collector) -> None:
    _read_terms(grid, into, "translation")


def read_words(grid: Grid, into: Collector) -> None:
    """Every cell is a word of one category."""
    for row in grid.body:
        cells = row.filled
        words = each_word(without_marker(cells[0])) if len(cells) == 1 else cells
        into.add_words(row.number, "", words)


def _read_terms(grid: Grid, into: Collector, detail: str) -> None:
    if grid.column("word", "words") is None or set(DETAILS).isdisjoint(grid.roles):
        first, second = ([row.cell(at) for row in grid.body[:SAMPLE_ROWS]] for at in (0, 1))
        detail = "picture" if detail_in(second) == "picture" else detail
        if has_word_classes(grid.body[:SAMPLE_ROWS]):
            into.warnings.append("Column 2, the parts of speech, was left out.")
            grid = _with_roles(grid, ["word", "", detail], into)
        else:
            grid = _with_roles(_rejoined(grid), ["word", detail], into)
        if detail_in(first) == "meaning" and not detail_in(second) and all(second):
            into.warnings.append(
                "The first column was read as the words. If it holds the meanings, "
                "add a first row with the headings “Meaning” and “Word”."
            )
    elif detail not in grid.roles:
        roles = [detail if role in ("meaning", "translation") else role for role in grid.roles]
        grid = Grid(grid.body, header=grid.header, roles=roles)
    _read_word_rows(grid, into)


def _rejoined(grid: Grid) -> Grid:
    """Quizlet puts no quotation marks round a meaning, so a comma in one spills into a new cell."""
    spilt = [row.cells[-1] for row in grid.body if len(row.cells) > 2]
    if 2 * len(spilt) > len(grid.body) or any(map(is_picture, spilt)):
        return grid
    return Grid(
        [
            Row(n, [*cells[:1], ", ".join(filter(None, cells[1:]))])
            if len(cells) > 2
            else Row(n, cells)
            for n, cells in grid.body
        ]
    )


def _read_word_rows(grid: Grid, into: Collector) -> None:
    name_at, word_at = grid.column("category"), grid.column("word", "words")
    details_at, apart_at = [grid.column(role) for role in DETAILS], grid.column("apart")
    used = {name_at, word_at, apart_at, *details_at}
    _warn_of_columns(grid, set(range(len(grid.roles))) - used, into)
    name = ""
    for row in _body(grid, into):
        if len(row.cells) > len(grid.roles):
            extra = Row(row.number, row.cells[len(grid.roles) :])
            into.skip(extra, "It is beyond the last column. Check this row for a stray separator.")
        name = row.cell(name_at) or name  # a merged cell, or a name written only once
        if word := row.cell(word_at):
            category = into.category(row.number, name, row.cell(apart_at))
            into.add(row.number, category, word, *map(row.cell, details_at))
        elif grid.is_export and row.cell(name_at) and not any(map(row.cell, details_at)):
            into.category(row.number, name, row.cell(apart_at))
        else:
            into.skip(row, "It has no word.")


def _with_roles(grid: Grid, roles: list[str], into: Collector) -> Grid:
    """The grid with these first columns, and the others named after what they hold."""
    sample = grid.body[:SAMPLE_ROWS]
    width = min(max((len(row.cells) for row in grid.body), default=0), 10)
    for at in range(len(roles), width):
        cells = [row.cell(at) for row in sample if row.cell(at)]
        role = detail_in(cells) or "translation"
        role = "" if role in roles or not cells else role
        roles = [*roles, role]
        if cells:
            fate = f"was read as each word’s {role}" if role else "was left out"
            into.warnings.append(f"Column {at + 1} {fate}. A row of headings can say what it is.")
    return Grid(grid.body, roles=roles)


def words_come_first(rows: list[Row]) -> bool:
    """Whether the rows are a run of words and then a category, not the other way round."""
    pairs = [row.cells for row in rows if len(row.cells) == 2]
    named = [words for words, name in pairs if "," not in name and not is_phrase(name)]
    return 2 * len(named) > len(rows) and has_runs(named)


def categories_come_second(rows: list[Row]) -> bool:
    """Whether different words are each followed by one of a few names."""
    words, names = ({row.cell(at) for row in rows} for at in (0, 1))
    is_few = len(names) > 1 and 3 * len(names) <= len(rows) and "" not in names
    return is_few and 4 * len(words) > 3 * len(rows) and not any(map(is_word_run, names))


def has_word_classes(rows: list[Row]) -> bool:
    """Whether the rows are like "borrow, verb, to take and give back"."""
    second, third = ([row.cell(at) for row in rows] for at in (1, 2))
    return are_word_classes(second) and detail_in(third) == "meaning"


def _body(grid: Grid, into: Collector) -> Iterator[Row]:
    header = grid.header.cells if grid.header and not grid.is_export else []
    headings = [normalise(cell) for cell in header]
    for row in grid.body:
        if len(row.cells) == len(headings) and all(
            normalise(cell) == heading for cell, heading in zip(row.cells, headings, strict=True)
        ):
            into.skip(row, "It repeats the headings.")
        else:
            yield row


def _unused_columns(grid: Grid, name_at: int) -> set[int]:
    """Where the header says which columns hold words, the other named ones hold something else."""
    if not grid.header or grid.column("word", "words") is None:
        return set(range(name_at if grid.header else 0))
    return {
        at
        for at, role in enumerate(grid.roles)
        if role not in ("word", "words") and (grid.header.cells[at] or at < name_at)
    } - {name_at}


def _warn_of_columns(grid: Grid, columns: set[int], into: Collector) -> None:
    if not grid.header:
        return
    names = [
        f"“{excerpt(grid.header.cell(at), 30) or at + 1}”"
        for at in sorted(columns)[:20]
        if grid.roles[at] != "apart" and any(row.cell(at) for row in grid.body)
    ]
    if names:
        into.warnings.append(f"These columns were left out: {', '.join(names)}.")


def _heading(cell: str) -> str:
    return cell.removesuffix(":") or cell
