import pytest

from classroom.assignments.setting import create_assignment


@pytest.fixture
def assign(school_class, word_list):
    def make(kind="connections", options=None, **fields):
        fields.setdefault("word_list", None if kind == "makewords" else word_list)
        return create_assignment(school_class, kind, options or {}, **fields)

    return make
