import pytest


@pytest.fixture
def pupils(make_student, school_class):
    return [make_student(school_class, name) for name in ("Ann", "Ben", "Cy", "Di", "Eve")]


@pytest.fixture
def hers(client_for, teacher):
    """The teacher's browser."""
    return client_for(teacher)
