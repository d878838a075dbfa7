import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.accounts.models import User
from classroom.classes import enrolling
from classroom.classes.rosters import ReadStudent
from classroom.classes.short_names import look, tell_apart
from games.tests.racing import at_once


def add(school_class, *lines):
    """Each line is a name, or "name#id"."""
    split = (line.partition("#") for line in lines)
    read = [ReadStudent(name, name.split()[0], school_id) for name, _, school_id in split]
    return [student.name for student in enrolling.add_students(school_class, read)]


def short_names(school_class):
    return list(school_class.students().order_by("id").values_list("short_name", flat=True))


@pytest.mark.parametrize(
    ("first", "second", "added"),
    [
        (["Ada Okafor"], ["ada  OKAFOR", "Li Wei"], ["Li Wei"]),
        (["Sam Lee"], ["Sam Lee", "Sam Lee"], ["Sam Lee"]),
        (["Sam Lee", "Sam Lee"], ["Sam Lee", "Sam Lee"], []),
        (["Sam Lee#1"], ["Samuel Lee#1"], []),
        (["Sam Lee#1"], ["Sam Lee#2"], ["Sam Lee"]),
        (["Sam Lee#1"], ["Sam Lee"], []),
        (["Sam Lee", "Sam Lee#1"], ["Sam Lee", "Sam Lee#2"], []),
        (["Sam Lee#1", "Li Wei#2"], ["Sam Lee#3", "Li Wei#2"], ["Sam Lee"]),
        (["Sam Lee#1", "Li Wei#2"], ["Sam Lee#U1", "Li Wei#U2", "Ada Obi#U3"], ["Ada Obi"]),
        (["Sam Lee#1", "Li Wei#2"], ["Sam Lee#U1", "Li Wei#U2", "Li Wei#U3"], ["Li Wei"]),
    ],
)
def test_importing_again_adds_only_newcomers(db, school_class, first, second, added):
    add(school_class, *first)
    assert add(school_class, *second) == added


def test_a_known_student_gains_her_id_and_a_removed_one_stays_removed(db, school_class, student):
    enrolling.remove(student.enrolments.get())
    assert add(school_class, "Ada Okafor#7") == []
    assert User.objects.get(school_id="7") == student
    assert not school_class.students().exists()


def test_a_double_submit_doubles_no_one(committed_db, school_class):
    at_once(lambda _: add(school_class, "Ada Okafor", "Sam Lee", "Sam Lee"), range(4))
    assert short_names(school_class) == ["Ada", "Sam", "Sam 2"]


def test_a_class_holds_500(db, school_class, make_class, teacher, make_student):
    add(school_class, *(f"Sam Lee#{number}" for number in range(499)))
    with pytest.raises(enrolling.ClassFull, match="limit of 500"):
        add(school_class, "Ada Okafor", "Li Wei")
    assert add(school_class, "Ada Okafor") == ["Ada Okafor"]
    outsider = make_student(make_class(teacher, "5A"), "Li Wei")
    with pytest.raises(enrolling.ClassFull):
        enrolling.move(outsider.enrolments.get(), school_class)
    assert outsider.enrolments.get().removed_at is None


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Ada Okafor", "Max Date"], ["Ada", "Max"]),
        (["Maria Silva", "Maria Souza"], ["Maria Si.", "Maria So."]),
        (["Maria Silva", "María Gómez", "Maria Souza"], ["Maria Si.", "María G.", "Maria So."]),
        (["Maria", "Maria Silva"], ["Maria", "Maria S."]),
        (["Wei Li", "Wei Liu"], ["Wei Li.", "Wei Liu."]),
        (["Sam Lee", "Sam Lee", "Sam Roy"], ["Sam L.", "Sam L. 2", "Sam R."]),
    ],
)
def test_short_names_add_only_what_tells_two_apart(db, make_class, teacher, names, expected):
    together, one_by_one = make_class(teacher, "A"), make_class(teacher, "B")
    add(together, *names)
    for count in range(len(names)):
        add(one_by_one, *names[: count + 1])
    assert short_names(together) == short_names(one_by_one) == expected


def test_a_teachers_choice_of_short_name_survives_an_import(db, school_class):
    add(school_class, "Maria Silva")
    school_class.students().update(short_name="Mimi")
    add(school_class, "Maria Souza")
    assert short_names(school_class) == ["Mimi", "Maria"]


@given(st.lists(st.lists(st.text("aAáb2.", min_size=1, max_size=2), min_size=1, max_size=3)))
def test_no_two_short_names_look_alike(names):
    students = [User(name=" ".join(words), short_name=words[0]) for words in names]
    for count, student in enumerate(students):
        tell_apart(students[:count], [student])
    assert len({look(student.short_name) for student in students}) == len(students)
