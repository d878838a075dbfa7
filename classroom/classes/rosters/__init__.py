"""Read a class's names from a paste or a school system's export, and nothing else in it."""

from classroom.classes.rosters.reader import MOST_STUDENTS, read_roster
from classroom.classes.rosters.results import Columns, ColumnsNeeded, ReadStudent, RosterReading

__all__ = [
    "MOST_STUDENTS",
    "Columns",
    "ColumnsNeeded",
    "ReadStudent",
    "RosterReading",
    "read_roster",
]
