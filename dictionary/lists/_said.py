"""What the teacher has said about her table. It travels in the form: the server holds nothing.

The page carries the value that each control was drawn with. One that comes back changed is her
decision, and everything else goes on being guessed.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from django.core import signing

from dictionary.languages import language_code, own_code
from dictionary.reading._cutting import SEPARATORS
from dictionary.reading._plan import ENTRY, MORE, NAME, ROLES, SHEET_ROWS, TRANSLATION, Choices
from dictionary.reading.decoding import ALPHABETS
from dictionary.text import tidy

MOST_COLUMNS = 12  # with a choice of their own; any after them share one
CELL_LENGTH = 1000  # a longer one is shown cut short, and cannot be corrected
TICKED = "on"
# A form cannot carry a tab or a line end as it is.
SEPARATOR_NAMES = {{"\t": "tab", "\n": "none"}.get(key, key): key for key in SEPARATORS}
_SALT = "import"
_CHOICES = {
    "separator": SEPARATOR_NAMES,
    "alphabet": ALPHABETS,
    "role": ROLES,
    "kind": (ENTRY, NAME, MORE),
}
_TICKS = ("swapped", "headings", "sheet", "row")
_RESHAPING = ("separator", "swapped", "sheet")
_BY_COLUMN = ("role", "tongue", "headings")


def _kind(name: str) -> str:
    """A control is named for its kind and its place: "role-2", "cell-14-0"."""
    return name.partition("-")[0]


@dataclass
class Said:
    source: str = ""  # a digest of what it was said about
    decided: dict[str, str] = field(default_factory=dict)
    shown: dict[str, str] = field(default_factory=dict)
    # For a control on a row or a cell, that row's or cell's own text.
    about: dict[str, str] = field(default_factory=dict)
    first_row: int = 0  # of those on the page

    @classmethod
    def sent(cls, data: Mapping[str, Any], source: str, is_same_kind: bool) -> "Said":
        said = cls(source)
        with suppress(signing.BadSignature):
            said = cls(**signing.loads(data.get("said", ""), salt=_SALT))
        if "controls" in data:
            said._hear(data)
        if said.source != source:
            # Corrections outlive an edit of the paste, wherever their cells have stayed put.
            kept = ("cell", "row", "kind") if is_same_kind else ()
            said.decided = {n: v for n, v in said.decided.items() if _kind(n) in kept}
            said.source, said.first_row = source, 0
        return said

    def signed(self) -> str:
        wanted = self.decided.keys() | self.shown.keys()
        about = {name: text for name, text in self.about.items() if name in wanted}
        return signing.dumps(asdict(self) | {"about": about}, salt=_SALT, compress=True)

    def _hear(self, data: Mapping[str, Any]) -> None:
        changed = {}
        for name, before in self.shown.items():
            kind = _kind(name)
            value = TICKED * (name in data) if kind in _TICKS else data.get(name, before)
            if value != before and value in _CHOICES.get(kind, (value,)):
                changed[name] = tidy(value[:CELL_LENGTH]) if kind in ("cell", "tongue") else value
        self.shown |= changed
        self.decided |= changed
        if any(_kind(name) == "sheet" for name in changed):
            self.decided |= {n: v for n, v in self.shown.items() if _kind(n) == "sheet"}
        if any(_kind(name) in _RESHAPING for name in changed):
            self.decided = {n: v for n, v in self.decided.items() if _kind(n) not in _BY_COLUMN}
            self.first_row = 0
        for name, start in (("go_to", self.first_row // SHEET_ROWS * SHEET_ROWS), ("turn", 0)):
            if (number := str(data.get(name, "")).strip()).isdecimal() and len(number) < 12:
                self.first_row = start + int(number)

    def _of(self, kind: str) -> list[tuple[list[int], str, str]]:
        """Each decision of a kind: its place, its value and the text that it was about."""
        return [
            (list(map(int, name.split("-")[1:])), value, self.about.get(name, ""))
            for name, value in self.decided.items()
            if _kind(name) == kind
        ]

    def _flag(self, name: str) -> bool | None:
        return bool(self.decided[name]) if name in self.decided else None

    def choices(self, layout: str, language: str) -> Choices:
        roles = {at: role for (at,), role, _ in self._of("role")}
        later = roles.pop(MOST_COLUMNS, None)
        for (at,), typed, _ in self._of("tongue"):
            if roles.get(at, TRANSLATION) == TRANSLATION:
                code = language_code(typed[:80]) or own_code(typed[:80])
                roles[at] = f"{TRANSLATION}:{code}" if code else TRANSLATION
        return Choices(
            encoding=self.decided.get("alphabet", ""),
            sheets=tuple(at for (at,), ticked, _ in self._of("sheet") if ticked),
            separator=SEPARATOR_NAMES.get(self.decided.get("separator", ""), ""),
            swapped=self._flag("swapped"),
            has_headings=self._flag("headings"),
            layout=layout,
            roles=roles,
            later_roles=(MOST_COLUMNS, later) if later else None,
            ticks={row: (about, bool(ticked)) for (row,), ticked, about in self._of("row")},
            kinds={row: (about, kind) for (row,), kind, about in self._of("kind")},
            corrections={(row, at): (about, text) for (row, at), text, about in self._of("cell")},
            language=language,
        )
