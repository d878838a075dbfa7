"""Fixtures for every package's tests. The dictionary and starter lists are always loaded."""

import gc
import os
from random import Random

import pytest
from django.db import connection, connections
from hypothesis import HealthCheck, settings

from classroom.tests import databases

pytest_plugins = ["classroom.tests.school", "classroom.tests.browser", "classroom.tests.servers"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(20_000)  # as in the command

DEALERS = ("games.dealing", "classroom.growth.review", "classroom.lesson.variety")
_seeds = Random()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    _seeds.seed(item.nodeid)


@pytest.fixture(scope="session", autouse=True)
def _seeded_deals():
    """A test gets the same boards in every run, even those that a view deals."""
    with pytest.MonkeyPatch.context() as patch:
        for module in DEALERS:
            patch.setattr(f"{module}.Random", lambda: Random(_seeds.random()))
        yield


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "django_db_setup" in item.fixturenames or item.get_closest_marker("django_db"):
            item.add_marker(pytest.mark.database)

    def applies(item):
        return all(mark.args == (connection.vendor,) for mark in item.iter_markers("only_on"))

    config.hook.pytest_deselected(items=[item for item in items if not applies(item)])
    items[:] = filter(applies, items)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))


def _fail_if_skipped_in_ci(report):
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI may skip nothing. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        databases.copy_sqlite_template(name)
    else:
        databases.create_postgres_database(os.environ["DATABASE_URL"], name)
    yield
    with django_db_blocker.unblock():
        connections.close_all()
        if connection.vendor == "postgresql":
            connection.close_pool()
            databases.drop_postgres_database(os.environ["DATABASE_URL"], name)


@pytest.fixture
def committed_db(django_db_setup, django_db_blocker):
    """For tests whose threads must see real commits.

    Use it instead of `transactional_db`, whose flush would take the dictionary too.
    """
    with django_db_blocker.unblock():
        yield
        _delete_all_but_builtin()
        connections.close_all()


def _delete_all_but_builtin():
    from django.apps import apps
    from django.db import transaction

    from classroom.classes.models import SchoolClass
    from dictionary.models import Category, Dictionary, Entry, Word, WordList

    with transaction.atomic():
        SchoolClass.objects.all().delete()
        WordList.objects.filter(starter="").delete()
        Dictionary.objects.filter(builtin=False).delete()
        for model in apps.get_models():
            builtin = model in (Category, Dictionary, Entry, Word, WordList)
            if not builtin and model._meta.app_label not in ("auth", "contenttypes"):
                model._base_manager.all().delete()
