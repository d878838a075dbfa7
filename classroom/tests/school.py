"""Fixtures for a small made-up school.

Tests ask for `db`, `committed_db` or `page` themselves, before these.
"""

import pytest
from django.test import Client

PASSWORD = "correct-horse-9"
FOUR_BY_FIVE = {
    "Fruits": ["apple", "banana", "cherry", "mango", "pear"],
    "Places in town": ["café", "library", "bus stop", "park", "hospital"],
    "Clothes": ["T-shirt", "sock", "coat", "hat", "scarf"],
    "At a party": ["piñata", "balloon", "cake", "candle", "gift"],
}


@pytest.fixture
def make_teacher():
    from classroom.accounts.models import User

    return lambda username, **fields: User.objects.create_teacher(username, PASSWORD, **fields)


@pytest.fixture
def teacher(make_teacher):
    return make_teacher("rivera", name="Ms Rivera")


@pytest.fixture
def other_teacher(make_teacher):
    return make_teacher("chen", name="Mr Chen")


@pytest.fixture
def admin(make_teacher):
    return make_teacher("head", name="The Head", is_admin=True)


@pytest.fixture
def make_class():
    from classroom.classes.models import SchoolClass

    def make(owner, name="4B", **fields):
        school_class = SchoolClass.objects.create(name=name, owner=owner, **fields)
        school_class.teachers.add(owner)
        return school_class

    return make


@pytest.fixture
def school_class(make_class, teacher):
    return make_class(teacher, time_zone="America/Los_Angeles")


@pytest.fixture
def make_student():
    from classroom.accounts.models import User

    def make(school_class, name, **fields):
        student = User.objects.build_player(
            "student", name=name, short_name=name.split()[0], **fields
        )
        student.save()
        school_class.enrolments.create(student=student)
        return student

    return make


@pytest.fixture
def student(make_student, school_class):
    return make_student(school_class, "Ada Okafor")


@pytest.fixture
def classmate(make_student, school_class):
    return make_student(school_class, "José Núñez")


@pytest.fixture
def guest():
    from classroom.accounts.models import User

    guest = User.objects.build_player("guest")
    guest.save()
    return guest


@pytest.fixture
def make_list():
    """Makes a list from {category: [text or Item]}."""
    from dictionary.material import Group, Item
    from dictionary.models import WordList
    from dictionary.snapshots import fill_list

    def make(owner, categories=FOUR_BY_FIVE, name="Week 12", **fields):
        word_list = WordList.objects.create(name=name, owner=owner, **fields)
        fill_list(
            word_list,
            (
                Group(category, tuple(Item(w) if isinstance(w, str) else w for w in words))
                for category, words in categories.items()
            ),
        )
        return word_list

    return make


@pytest.fixture
def word_list(make_list, teacher):
    return make_list(teacher)


@pytest.fixture
def client_for():
    def make(user):
        client = Client()
        if user is not None:
            client.force_login(user)
        return client

    return make
