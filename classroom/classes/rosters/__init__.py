"""Read a class's names from a paste or a school system's export, and nothing else in it."""

from classroom.classes.rosters.reader import read_roster
from classroom.classes.rosters.results import Columns, ColumnsNeeded, ReadStudent, RosterReading
from classroom.classes.rosters.roll import MOST_STUDENTS

__all__ = [
    "MOST_STUDENTS",
    "Columns",
    "ColumnsNeeded",
    "ReadStudent",
    "RosterReading",
    "read_roster",
]
