import pytest


@pytest.fixture
def me(db, client_for, teacher):
    """The client of the teacher who owns `word_list`."""
    return client_for(teacher)
