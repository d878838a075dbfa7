"""Take typed text apart: bullets, "name: rest" lines and runs of words."""

import re
from collections.abc import Iterator

from dictionary.text import tidy

_MARKER = re.compile(
    r"\s*+(?:[•◦▪▫‣⁃●○■□·☐✓➢\uf0b7\uf0a7]|[-*+–—]\s|o\t|\(?\d{1,4}[.)](?!\d)|\(?[a-z]\)\s|[a-z]\.\t)"
    r"\s*+(?=\S)"
)
_COLON = re.compile(r"：|(?<!\d):|:(?!\d)")  # not the one in 10:30
_DASH = re.compile(r"\s(?:[-–—=→]|->|=>)\s|—|\t")
# One word: in quotation marks, or up to a comma that is not inside brackets.
_WORD = (
    r'\s*+["“]([^"“”\n]{1,200}+)["”] *+(?=[,;\n]|$)'
    r"|((?:\([^()\n]{0,60}+\)|&(?:amp|nbsp);|%s[^,;，、،؛；\n\t])++)"
)
_PLAIN_WORD = re.compile(_WORD % "")
_WORD_OR_THOUSANDS = re.compile(_WORD % r"(?<=\d),(?=\d{3}(?!\d))|")


def has_marker(line: str) -> bool:
    return bool(_MARKER.match(line))


def without_marker(line: str) -> str:
    """The line without the bullet or number before it."""
    marker = _MARKER.match(line)
    return line[marker.end() :] if marker else line


def split_pair(line: str) -> tuple[str, str] | None:
    """The two sides of "Fruits: apple, pear" or "quiet - making no noise"."""
    line = without_marker(line)
    marks = [mark for mark in (_COLON.search(line), _DASH.search(line)) if mark]
    if not marks:
        return None
    mark = min(marks, key=re.Match.start)
    # In "Unit 1: Fruits: apple, pear" the name runs on to the last colon before the words.
    later = _COLON.search(line, mark.end())
    if later and "," not in line[: later.start()] and is_word_run(line[later.end() :]):
        mark = later
    return line[: mark.start()].strip(), line[mark.end() :].strip()


def each_word(text: str) -> Iterator[str]:
    if "|" in text and "," not in text:
        text = text.replace("|", ",")
    # Where the words have ", " between them, the comma of 1,000 is part of a word.
    pattern = _WORD_OR_THOUSANDS if ", " in text else _PLAIN_WORD
    for found in pattern.finditer(text):
        if word := tidy(found[1] or found[2]):
            yield word


def split_words(text: str) -> list[str]:
    """The words between commas, semicolons or line ends. Quotation marks keep a comma in a word."""
    return list(each_word(text))


def is_word_run(text: str) -> bool:
    """Whether the text reads as several words in a list rather than as a sentence."""
    parts = split_words(text[:600])
    length = sum(part.count(" ") + 1 for part in parts) / max(len(parts), 1)
    return len(parts) > 1 and length <= {2: 1.5, 3: 2.5}.get(len(parts), 6)


def is_phrase(text: str) -> bool:
    return len(text[:600].split()) > 2 and not is_word_run(text)


def is_picture(text: str) -> bool:
    return bool(text) and max(text) > "\u2190" and not any(map(str.isalpha, text))


def has_runs(cells: list[str]) -> bool:
    return 2 * sum(cell.count(",") > 1 and is_word_run(cell) for cell in cells) > len(cells)


def detail_in(cells: list[str]) -> str:
    """Whether a column's cells are mostly pictures or mostly meanings."""
    if 2 * sum(map(is_picture, cells)) > len(cells):
        return "picture"
    return "meaning" if 2 * sum(map(is_phrase, cells)) > len(cells) else ""
