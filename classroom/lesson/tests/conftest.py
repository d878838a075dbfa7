import pytest

from classroom.tests.school import FOUR_BY_FIVE


@pytest.fixture
def client(db, client_for, teacher):
    return client_for(teacher)


@pytest.fixture
def rooted_list(make_list, teacher):
    """Makes all three games; its one root is "emergency"."""
    return make_list(
        teacher, FOUR_BY_FIVE | {"Places in town": ["café", "park", "bank", "emergency"]}
    )
