"""Read the students of a roster."""

import re
from dataclasses import astuple, dataclass, field

from classroom.classes.rosters.headings import find_columns, is_header
from classroom.classes.rosters.names import bare_name, looks_like_name, split_name
from classroom.classes.rosters.results import Columns, ColumnsNeeded, ReadStudent, RosterReading
from classroom.classes.rosters.sheet import Sheet, find_sheet, safe_text
from dictionary.limits import LIST_UPLOAD_BYTES, NAME_LENGTH
from dictionary.reading import ReadError, Skipped
from dictionary.reading.delimited import Row
from dictionary.reading.table import heading_key, open_table, take_rows
from dictionary.text import normalise, tidy

MOST_STUDENTS = 500
ID_LENGTH = 64

_TOO_MANY = (
    f"This has more than the limit of {MOST_STUDENTS} students in a class. Keep only one class."
)
_NOBODY = "No students were found. Give one name on each line, or a table with a “Name” column."
_STAFF = re.compile(
    "teacher|staff|admin|aide|assistant|parent|guardian|relative|proctor|observer|principal|faculty"
    "|instructor|counsel|profes|docente|maestr|enseignant|lehr|eltern|^ta$"
)
_GONE = {
    "false",
    "no",
    "tobedeleted",
    "deleted",
    "inactive",
    "disabled",
    "withdrawn",
    "inactivo",
    "baja",
    "inativo",
    "inactif",
    "inaktiv",
}
_GRADEBOOK_LABELS = {"pointspossible", "studenttest", "teststudent", "classaverage"}
_GRADEBOOK_WORDS = {
    "date",
    "points",
    "total",
    "average",
    "fecha",
    "puntos",
    "data",
    "pontos",
    "datum",
    "punkte",
}
_NO_ID = re.compile(r"\W*|n/?a|none|null|\d[.,]\d+e\+\d+", re.IGNORECASE)


def read_roster(
    source: bytes | str, *, columns: Columns | None = None, family_first: bool | None = None
) -> RosterReading:
    """Read a file's bytes or a paste.

    `columns` overrides the headings. `family_first` gives the order within a whole name; by
    default only a name with a comma has its family name first.
    """
    table = open_table(
        source,
        most_bytes=LIST_UPLOAD_BYTES,
        is_header=is_header,
        sheet_names=("students", "roster"),
    )
    sheet = find_sheet(take_rows(table.rows(), _TOO_MANY))
    if not sheet.body:
        raise ReadError(_NOBODY)
    headers, sample_rows = sheet.headers(), sheet.sample_rows()
    if columns is None and (plain := _plain_list(sheet, table.separator, family_first)):
        roll = _Roll(plain, Columns(name=0), family_first, table.warnings)
    else:
        columns = _checked(columns or _guess_columns(sheet), sheet)
        roll = _Roll(sheet, columns, family_first, table.warnings)
    roll.read()
    if not roll.students:
        if columns and sheet.width > 1:
            message = "No students were found in these columns. Choose the ones with the names."
            raise ColumnsNeeded(message, headers, sample_rows)
        raise ReadError(_NOBODY)
    warnings = tuple(dict.fromkeys(roll.warnings))
    return RosterReading(
        tuple(roll.students), tuple(roll.skipped), warnings, headers, columns, sample_rows
    )


def _plain_list(sheet: Sheet, separator: str, family_first: bool | None) -> Sheet | None:
    """The sheet as one column of whole names, if it is only that."""
    if sheet.header and len(sheet.header.filled) > 1:
        return None
    rows = sheet.body
    widest = max(len(row.filled) for row in rows)
    if widest > 1:
        cells = [cell for row in rows for cell in row.filled]
        if not all(
            looks_like_name(bare_name(cell)) for cell in cells if len(rows) > 1 or "@" not in cell
        ):
            return None
        if (
            len(rows) == 1
            and (widest > 2 or all(" " in cell for cell in cells))
            and separator != "\t"
        ):
            return Sheet([Row(rows[0].number, [cell]) for cell in cells], sheet.titles)
        is_ordered = separator == "," or family_first is not None or sheet.header
        if not is_ordered or len(sheet.name_columns()) != 2:
            return None
    header = sheet.header and Row(sheet.header.number, sheet.header.filled)
    return Sheet([Row(row.number, [", ".join(row.filled)]) for row in rows], sheet.titles, header)


def _guess_columns(sheet: Sheet) -> Columns:
    if sheet.header:
        return find_columns(sheet.header, sheet.body) or Columns()
    names = sheet.name_columns()
    return Columns(name=names[0]) if len(names) == 1 else Columns()


def _checked(columns: Columns, sheet: Sheet) -> Columns:
    chosen = [at for at in astuple(columns) if at is not None]
    if (columns.name, columns.given, columns.family) == (None, None, None):
        fault = (
            "It is not clear which columns hold the students’ names. Choose them, "
            "or add a first row with the headings “First name” and “Last name”."
        )
    elif not all(0 <= at < sheet.width for at in chosen):
        fault = f"This has only {sheet.width} columns. Choose from those."
    elif any(sheet.roles[at] == "private" for at in chosen):
        fault = "Passwords and birth dates are never kept. Choose another column."
    elif len(set(chosen)) < len(chosen):
        fault = "One column was chosen twice. Choose each only once."
    else:
        return columns
    raise ColumnsNeeded(fault, sheet.headers(), sheet.sample_rows())


@dataclass
class _Roll:
    sheet: Sheet
    columns: Columns
    family_first: bool | None
    warnings: list[str]
    students: list[ReadStudent] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    names_by_id: dict[str, str] = field(default_factory=dict)

    def read(self) -> None:
        for row in self.sheet.titles:
            self.skipped.append(
                Skipped(row.number, safe_text(row.filled[0]), "It is above the list.")
            )
        header = self.sheet.header
        if (
            header
            and "sourcedid" in map(heading_key, header.cells)
            and "role" not in self.sheet.roles
        ):
            self.warnings.append("This file does not say who is a student. Check it for teachers.")
        for row in self.sheet.body:
            self._check_alignment(row)
            name, given = self._name(row)
            if reason := self._reason_to_skip(row, name):
                self.skipped.append(Skipped(row.number, safe_text(name), reason))
            else:
                self._add(row, name, given)

    def _check_alignment(self, row: Row) -> None:
        """A stray separator shifts the cells, and could put a password where the id should be."""
        header = self.sheet.header
        if header and len(row.cells) > len(header.cells) and self._is_rare(row, len(header.cells)):
            raise ReadError(
                f"Row {row.number} has more cells than there are headings. Take out the extra "
                "cell, or put quotation marks around a name that has a comma in it."
            )

    def _is_rare(self, row: Row, width: int) -> bool:
        # Beside the names alone, a further cell is only a remark.
        return width > 2 or self.columns.name is not None

    def _cells(self, row: Row, role: str) -> list[str]:
        return [row.cell(at) for at, found in enumerate(self.sheet.roles) if found == role]

    def _name(self, row: Row) -> tuple[str, str]:
        given, family = (
            bare_name(row.cell(at)) for at in (self.columns.given, self.columns.family)
        )
        whole = bare_name(row.cell(self.columns.name))
        if self.columns.name is None or not whole or (given and family):
            second = self._cells(row, "second_family") if self.columns.family is not None else []
            return tidy(" ".join([given, family, *second])), given or family
        if family and family not in whole:
            return f"{whole} {family}", whole
        family_first = self.family_first
        if family_first is None and self.sheet.roles[self.columns.name] == "family_first":
            family_first = True
        name, first = split_name(whole, family_first)
        if self.family_first is None and not normalise(whole).startswith(normalise(first)):
            self.warnings.append("Names were read as family name first, then given name.")
        return name, given or first

    def _reason_to_skip(self, row: Row, name: str) -> str:
        key, header = heading_key(name), self.sheet.header
        if not any(map(str.isalpha, name)):
            return "It has no name."
        if (
            header
            and row.cells[:1]
            and list(map(heading_key, row.cells)) == list(map(heading_key, header.cells))
        ):
            return "It repeats the headings."
        lacks_given = (
            self.columns.given is not None
            and self.columns.family is not None
            and not (row.cell(self.columns.given) and row.cell(self.columns.family))
        )
        is_anonymous = not row.cell(self.columns.school_id) and not any("@" in c for c in row.cells)
        if header and (
            key in _GRADEBOOK_LABELS or (key in _GRADEBOOK_WORDS and lacks_given and is_anonymous)
        ):
            return "It is part of the gradebook, not a student."
        if any(_STAFF.search(heading_key(cell)) for cell in self._cells(row, "role")):
            return "This person is not a student."
        if any(heading_key(cell) in _GONE for cell in self._cells(row, "status")):
            return "This person is marked as no longer active."
        return ""

    def _add(self, row: Row, name: str, given: str) -> None:
        school_id = tidy(row.cell(self.columns.school_id))
        for what, text, limit in (("name", name, NAME_LENGTH), ("id", school_id, ID_LENGTH)):
            if len(text) > limit:
                raise ReadError(
                    f"Row {row.number}: the {what} is longer than the limit of {limit} characters. "
                    "Shorten it, and give each student a line of their own."
                )
        if _NO_ID.fullmatch(school_id):
            school_id = ""
        elif self.names_by_id.get(school_id) == normalise(name):
            self.skipped.append(
                Skipped(row.number, safe_text(name), "This student is listed above.")
            )
            return
        elif self.names_by_id.setdefault(school_id, normalise(name)) != normalise(name):
            self.warnings.append(f"Row {row.number} has another student’s id, which was left out.")
            school_id = ""
        self.students.append(ReadStudent(name, given, school_id))
        if len(self.students) > MOST_STUDENTS:
            raise ReadError(_TOO_MANY)
