"""Read a dictionary: a word a line, or a column for each letter."""

from collections.abc import Iterator
from itertools import chain, islice

from dictionary.limits import DICTIONARY_UPLOAD_BYTES, DICTIONARY_WORDS, WORD_LENGTH
from dictionary.reading.delimited import HEADER_SEARCH_ROWS, Row
from dictionary.reading.results import DictionaryReading, ReadError, Skipped, excerpt
from dictionary.reading.table import heading_key, open_table
from dictionary.text import is_spelling, normalise

SKIPPED_KEPT = 200

_WORD_HEADINGS = {"word", "words"}
_OTHER_HEADINGS = {"level", "flag", "meaning", "definition", "translation", "frequency", "count"}


def read_dictionary(source: bytes | str) -> DictionaryReading:
    """The distinct words, normalised and sorted. Anything but letters is skipped."""
    table = open_table(
        source,
        most_bytes=DICTIONARY_UPLOAD_BYTES,
        is_header=_is_header,
        sheet_names=("dictionary",),
    )
    words: dict[str, None] = {}  # keeps the file's order, which is quick to sort
    skipped: list[Skipped] = []
    skipped_count = 0
    for count, (row, cell) in enumerate(_cells(table.rows(), table.warnings)):
        word = cell.lower() if cell.isascii() and cell.isalpha() else normalise(cell)
        if len(word) <= WORD_LENGTH and is_spelling(word):
            words[word] = None
        else:
            skipped_count += 1
            if skipped_count <= SKIPPED_KEPT:
                skipped.append(Skipped(row, excerpt(cell), _fault(word)))
        if len(words) > DICTIONARY_WORDS or count > 2 * DICTIONARY_WORDS:
            raise ReadError(
                f"This has more than the limit of {DICTIONARY_WORDS:,} words in one dictionary. "
                "Use a shorter list."
            )
    if not words:
        cause = f" Row {skipped[0].row} has “{skipped[0].text}”." if skipped else ""
        raise ReadError(f"No words were found.{cause} Give one word on each line, in letters only.")
    return DictionaryReading(sorted(words), tuple(skipped), skipped_count, tuple(table.warnings))


def _cells(rows: Iterator[Row], warnings: list[str]) -> Iterator[tuple[int, str]]:
    """Each cell that should hold a word, with its row's number."""
    top = list(islice(rows, HEADER_SEARCH_ROWS))
    at = next((index for index, row in enumerate(top) if len(row.filled) > 1), 0)
    columns = slice(None)
    if top and _is_header(top[at].cells):
        keys = [heading_key(cell) for cell in top[at].cells]
        if (
            word_at := next((i for i, k in enumerate(keys) if k in _WORD_HEADINGS), None)
        ) is not None:
            columns = slice(word_at, word_at + 1)
        if at:
            warnings.append(f"The rows above the headings in row {top[at].number} were left out.")
        top = top[at + 1 :]
    for number, cells in chain(top, rows):
        for cell in cells[columns]:
            if cell:
                yield number, cell


def _is_header(cells: list[str]) -> bool:
    """A row of single letters, or a "Word" column beside others that describe it."""
    filled = [cell for cell in cells[:200] if cell]
    if len(filled) > 1 and all(len(cell) == 1 and cell.isalpha() for cell in filled):
        return True
    keys = set(map(heading_key, filled[:12]))
    return len(filled) <= 12 and bool(keys & _WORD_HEADINGS and keys & _OTHER_HEADINGS)


def _fault(word: str) -> str:
    if len(word) > WORD_LENGTH:
        return f"It is longer than {WORD_LENGTH} letters."
    return "It is more than one word." if " " in word else "It has something other than letters."
