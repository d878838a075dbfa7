"""Find a list's title, header row and body, and what each column holds."""

from dataclasses import dataclass, field

from dictionary.reading.delimited import HEADER_SEARCH_ROWS, Row
from dictionary.reading.phrases import is_word_run
from dictionary.reading.table import heading_key, is_rule

_HEADINGS = {
    "category": "category categories categoryname topic topics group groups groupname theme "
    "connection categoria categorias tema grupo categorie kategorie thema gruppe",
    "words": "words wordlist members items entries terms answers categorywords "
    "palabras palavras mots worter",
    "word": "word term item entry member front vocabulary vocab english "
    "vocabularyword vocabword vocabularyterm keyword keyterm spellingword newword targetword "
    "englishword wordphrase wordorphrase "
    "palabra palavra mot wort termino",
    "picture": "picture emoji image icon imagen imagem bild",
    "meaning": "meaning meanings definition definitions back significado definicion definicao "
    "signification bedeutung whatitmeans",
    "translation": "translation translations traduccion traducao traduction ubersetzung "
    "spanish french german portuguese italian chinese japanese korean arabic ukrainian russian "
    "polish turkish vietnamese espanol francais deutsch portugues",
    "apart": "keepapart",
}
_ROLES = {key: role for role, keys in _HEADINGS.items() for key in keys.split()}
_LANGUAGES = {"english", *_HEADINGS["translation"].split()[6:]}
_LAST_WORDS = ("definition", "meaning", "translation")
DETAILS = ("picture", "meaning", "translation")


@dataclass
class Grid:
    body: list[Row]
    titles: list[Row] = field(default_factory=list)
    header: Row | None = None
    roles: list[str] = field(default_factory=list)  # for each heading; "" when it is unknown
    warnings: list[str] = field(default_factory=list)
    is_typed: bool = False  # made by cutting typed lines at a colon or dash

    def column(self, *roles: str) -> int | None:
        return next((self.roles.index(role) for role in roles if role in self.roles), None)

    @property
    def is_export(self) -> bool:
        """Our own export is taken to the letter: nothing in it is split or left out."""
        return "apart" in self.roles and "word" in self.roles


def role_of(heading: str) -> str:
    key = heading_key(heading).rstrip("0123456789")
    if key in _ROLES or len(heading[:80].split()) > 3:
        return _ROLES.get(key, "")
    # "Kid-friendly definition", "Spanish translation"
    return next((_ROLES[last] for last in _LAST_WORDS if key.endswith(last)), "")


def is_header(cells: list[str]) -> bool:
    filled = [cell for cell in cells[:100] if cell]
    roles = [role_of(cell) for cell in filled]
    if "word" not in roles and "words" not in roles:
        return False
    if len(roles) > 3 and sum(heading_key(cell) in _LANGUAGES for cell in filled) > len(roles) / 2:
        return False  # "Topics, English, French, German" is a category with its words
    if "category" in roles or roles == ["", "words"]:
        return True
    if (
        sum(role == "word" and cell[-1].isdigit() for role, cell in zip(roles, filled, strict=True))
        > 1
    ):
        return True
    return not set(DETAILS).isdisjoint(roles) and sum(map(bool, roles)) > len(roles) / 3


def find_grid(rows: list[Row]) -> Grid:
    for index, row in enumerate(rows[:HEADER_SEARCH_ROWS]):
        above = rows[:index]
        if is_header(row.cells) and _could_be_titles(above, row):
            return _with_header(above, row, rows[index + 1 :])
    rows = [row for row in rows if not is_rule(row)]
    count = _title_count(rows)
    titles, body = rows[:count], _without_margin(rows[count:])
    if len(body) > 1 and _heads_categories(body[0], body[1]):
        return _with_header(titles, body[0], body[1:])
    return Grid(body, titles)


def _heads_categories(row: Row, below: Row) -> bool:
    """Whether the row is a header like "Topic, Examples", of which only the first cell is known."""
    if heading_key(row.cell(0)) in ("category", "categories", "categoryname"):
        return True
    return (
        role_of(row.cell(0)) == "category"
        and is_word_run(below.cell(1))
        and not is_word_run(row.cell(1))
    )


def _could_be_titles(above: list[Row], header: Row) -> bool:
    """Below rows as wide as itself, "front, back" is more likely a pair of words than a header."""
    if all(len(row.filled) < len(header.filled) for row in above):
        return True
    return (
        len(above) < 6
        and role_of(header.filled[0]) == "category"
        and all(map(role_of, header.filled))
    )


def _with_header(titles: list[Row], header: Row, body: list[Row]) -> Grid:
    grid = Grid(body, titles, header, [role_of(cell) for cell in header.cells])
    if not grid.is_export:
        grid.body = [row for row in body if not is_rule(row)]
    if "category" not in grid.roles:
        word_at = grid.column("word", "words") or 0
        if word_at and set(DETAILS).isdisjoint(grid.roles) and not grid.roles[word_at - 1]:
            grid.roles[word_at - 1] = "category"
        if header.filled[0].islower():
            grid.warnings.append(f"Row {header.number} was read as headings, not as words.")
    return grid


def _title_count(rows: list[Row]) -> int:
    """How many rows stand above the table: lone cells, or short rows set off by a blank one."""
    top = rows[:HEADER_SEARCH_ROWS]
    count = next((index for index, row in enumerate(top) if len(row.filled) > 1), 0)
    for index in range(count + 1, min(count + 4, len(top) - 1)):
        above, first, second = top[index - 1 : index + 2]
        if len(above.filled) > 2:
            break
        if first.number > above.number + 1 and min(len(first.filled), len(second.filled)) > 3:
            return index
    return count


def _without_margin(rows: list[Row]) -> list[Row]:
    """The rows without empty columns on the left, or one that only numbers them 1, 2, 3."""
    margin = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    if len(rows) > 1 and all(
        len(row.cells) > margin + 1 and row.cell(margin).rstrip(".)") == str(number)
        for number, row in enumerate(rows, 1)
    ):
        margin += any(len(row.cells) > margin + 2 for row in rows)
    return [Row(row.number, row.cells[margin:]) for row in rows] if margin else rows
