"""Anki's "Notes in Plain Text": lines of settings, then a note a row, often with HTML."""

import html
import re

from dictionary.reading.collecting import TOO_MANY_WORDS
from dictionary.reading.delimited import SEPARATORS, Row, split_rows
from dictionary.reading.grid import Grid, find_grid, is_header
from dictionary.reading.table import Table, take_rows
from dictionary.text import tidy

_SETTING = re.compile(
    r'^[ "]*+#(separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?) *+:(.*)',
    re.IGNORECASE | re.MULTILINE,
)
_SEPARATOR_NAMES = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_MEDIA = re.compile(r"\[(?:sound|anki):[^\[\]]*+\]")
_CLOZE = re.compile(r"\{\{c\d++::([^{}:]*+)(?:::[^{}]*+)?\}\}")
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_ENTITY = re.compile(r"&#?\w{1,30};")
_HEAD_LENGTH = 2000


def anki_grid(table: Table) -> Grid | None:
    """The notes as word, meaning and deck, or None if the text is not from Anki."""
    found = list(_SETTING.finditer(table.text, 0, _HEAD_LENGTH))
    above = table.text[: found[0].start()] if found else ""
    if not found or above.count("\n") > 5 or is_header(re.split("[,;\t\n]", above)):
        return _unmarked(table)
    settings = {line[1].lower(): line[2].strip(' \t,;"').strip() for line in found}
    notes = "\n" * table.text.count("\n", 0, found[-1].end()) + table.text[found[-1].end() :]
    separator = _SEPARATOR_NAMES.get(settings.get("separator", "").lower(), table.separator)
    if separator not in notes:  # saved again by a spreadsheet, with its own separator
        separator = max(SEPARATORS, key=notes.count)
    return _notes(take_rows(split_rows(notes, separator), TOO_MANY_WORDS), settings)


def _unmarked(table: Table) -> Grid | None:
    """Older versions write no settings, but their sound tags give them away."""
    if table.separator == "\t" and "[sound:" in table.text:
        rows = take_rows(table.rows(), TOO_MANY_WORDS)
        return None if find_grid(rows).header else _notes(rows, {})
    return None


def _notes(rows: list[Row], settings: dict[str, str]) -> Grid:
    special = {
        name: int(value) - 1
        for name, value in settings.items()
        if name.endswith(" column") and re.fullmatch("[1-9][0-9]?", value)
    }
    front, back, *others = (at for at in range(20) if at not in special.values())
    is_html = settings.get("html", "true").lower() != "false"
    body = []
    for row in rows:
        deck = row.cell(special.get("deck column")) or settings.get("deck", "")
        fields = [_plain(row.cell(at), is_html) for at in (front, back)]
        body.append(Row(row.number, [deck.rpartition("::")[2], *fields]))
    grid = Grid(body, roles=["category", "word", "meaning"])
    if any(row.cell(at) for row in rows for at in others):
        grid.warnings.append("Only the first two fields of each note were read.")
    return grid


def _plain(field: str, is_html: bool) -> str:
    field = _CLOZE.sub(r"\1", _MEDIA.sub(" ", field))
    if is_html:
        field = _TAG.sub("", _BREAK.sub(" ", field))
        field = _ENTITY.sub(lambda entity: html.unescape(entity[0]), field)
    return tidy(field)
