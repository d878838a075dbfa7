import pytest

from classroom.growth.tests.scripts import FOUR_BY_FOUR


@pytest.fixture
def four(db, make_list, teacher):
    """A list that is one whole board."""
    return make_list(teacher, FOUR_BY_FOUR, name="Four by four")
