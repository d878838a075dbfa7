"""A source as a grid of cells, with what each column and row is."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from dictionary.reading.delimited import NO_SEPARATOR, Row

# A column's role. A translation into a named language is "translation:es".
WORD, WORDS, CATEGORY, MEANING, EXAMPLE = "word", "words", "category", "meaning", "example"
PICTURE, TRANSLATION, APART, SKIP = "picture", "translation", "apart", "skip"
ROLES = (WORD, WORDS, CATEGORY, MEANING, EXAMPLE, PICTURE, TRANSLATION, APART, SKIP)

# A row's kind. One that is `MORE` holds the rest of the row above it.
ENTRY, NAME, MORE, HEADINGS = "entry", "name", "more", "headings"
TITLE = "It was taken as the title."
FURNITURE = "It is part of the page, not of the list."
REMARK = "It reads as a remark, not as a word."
PASSED_OVER = (TITLE, FURNITURE, REMARK, "It is above the list.")  # no word is lost with these
UNTICKED = "You unticked it."

SAMPLE_ROWS = 200
SHEET_ROWS = 10_000_000  # each sheet's rows are numbered from a multiple of this


class Question(NamedTuple):
    text: str
    layout: str = ""  # the one to choose if the answer is no


@dataclass(frozen=True)
class Choices:
    """What the teacher has said. The rest is guessed."""

    encoding: str = ""
    sheets: tuple[int, ...] = ()
    separator: str = ""
    swapped: bool | None = None
    has_headings: bool | None = None
    layout: str = ""
    columns: tuple[str, ...] = ()  # every role at once, as `--columns` gives them
    roles: Mapping[int, str] = field(default_factory=dict)
    later_roles: tuple[int, str] | None = None  # one role for this column and all after it
    # These hold only while the row or cell has the text that she saw, which comes first.
    ticks: Mapping[int, tuple[str, bool]] = field(default_factory=dict)
    kinds: Mapping[int, tuple[str, str]] = field(default_factory=dict)
    corrections: Mapping[tuple[int, int], tuple[str, str]] = field(default_factory=dict)
    language: str = "en"  # of the words


@dataclass
class Plan:
    rows: list[Row]
    separator: str = NO_SEPARATOR
    roles: list[str] = field(default_factory=list)
    header: Row | None = None
    kinds: dict[int, str] = field(default_factory=dict)  # by row number; any other is an entry
    left_out: dict[int, str] = field(default_factory=dict)  # by row number, with the reason
    marks: dict[int, str] = field(default_factory=dict)  # corrected rows' first fingerprints
    is_typed: bool = False  # lines that a person wrote, not cells that a program did
    may_wrap: bool = False  # a long row can have run over into the next
    is_export: bool = False  # our own, which is taken to the letter
    category: str = ""  # for words that are under none
    swapped: bool = False
    aside: list[tuple[Row, str]] = field(default_factory=list)  # left out before the swap, and why
    origins: dict[int, list[int]] = field(default_factory=dict)  # swapped columns' rows, by sheet
    sheets: dict[int, str] = field(default_factory=dict)  # those read
    sheet_names: list[str] = field(default_factory=list)  # all that there are
    is_partial: bool = False  # only the first rows of the source
    is_read_once: bool = False  # so each row can go as its entry is made
    notes: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def entries(self) -> Iterator[Row]:
        return (
            r for r in self.rows if r.number not in self.kinds and r.number not in self.left_out
        )

    def columns_with(self, *roles: str) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def place(self, row: Row, at: int) -> tuple[int, int]:
        """The row and column that a cell has in the source."""
        sheet, number = divmod(row.number, SHEET_ROWS)
        origins = self.origins.get(sheet, [])
        return (origins[at], number - 1) if number and at < len(origins) else (row.number, at)

    def ask(self, text: str, layout: str = "") -> None:
        self.questions.append(Question(text, layout))


def one_line(cell: str) -> str:
    """A cell as a text box can hold it."""
    return cell.replace("\n", "; ")


def fingerprint(row: Row) -> str:
    """Enough to know a row again, however it is cut."""
    return "".join(filter(str.isalnum, "".join(row.cells[:20])[:100]))[:12]
