from pathlib import Path

import pytest

from classroom.classes.rosters import read_roster
from dictionary.reading.tests.helpers import expected_results

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = expected_results(SAMPLES)


@pytest.mark.parametrize("name", EXPECTED)
def test_students(name):
    students = read_roster((SAMPLES / name).read_bytes()).students
    assert [student.name for student in students] == EXPECTED[name]["students"]
    assert [s.given_name for s in students] == ["Ada", "José", "Max", "Maria", "Maria", "Zoë"]


@pytest.mark.parametrize(
    ("name", "school_id"),
    [
        ("canvas.csv", "U0"),
        ("clever.csv", "100"),
        ("moodle.csv", "0"),
        ("oneroster.csv", "u0"),
        ("google-classroom.csv", ""),
        ("names.txt", ""),
    ],
)
def test_the_schools_id(name, school_id):
    assert read_roster((SAMPLES / name).read_bytes()).students[0].school_id == school_id


@pytest.mark.parametrize("name", EXPECTED)
def test_the_columns_found_can_be_sent_back(name):
    data = (SAMPLES / name).read_bytes()
    reading = read_roster(data)
    assert read_roster(data, columns=reading.columns).students == reading.students
