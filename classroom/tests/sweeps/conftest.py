import pytest
from django.db import transaction

from classroom.tests.sweeps.table import routes
from classroom.tests.sweeps.visits import Visits
from classroom.tests.sweeps.world import World


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    """Built once for a file, and never committed: a browser test builds its own."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield World()
        transaction.set_rollback(True)


@pytest.fixture(scope="module")
def table(world):
    return routes(world)


@pytest.fixture(scope="module")
def visits(world):
    return Visits(world)
