from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from django.db import IntegrityError, connection, connections, transaction
from django.db.models import F

from classroom.accounts.models import School, User
from classroom.classes.models import Enrolment

pytestmark = pytest.mark.only_on("sqlite")


def in_threads(work, count):
    def run(number):
        with closing(connections["default"]):
            work(number)

    with ThreadPoolExecutor(count) as pool:
        list(pool.map(run, range(count)))


def test_commits_are_durable(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)


def test_writers_queue_without_ever_meeting_sqlites_own_lock(committed_db):
    School.objects.create(pk=1, retention_days=0)

    def add_ten(_):
        connection.cursor().execute("PRAGMA busy_timeout = 0")
        for _ in range(10):
            with transaction.atomic():
                School.objects.update(retention_days=School.objects.get().retention_days + 1)

    in_threads(add_ten, 30)
    in_threads(lambda _: School.objects.update(retention_days=F("retention_days") + 1), 30)
    assert School.objects.get().retention_days == 330


def test_every_kind_of_failure_frees_the_lock(committed_db, teacher):
    with suppress(ZeroDivisionError), transaction.atomic():
        raise ZeroDivisionError
    with pytest.raises(IntegrityError), transaction.atomic():  # fails on commit
        Enrolment.objects.create(school_class_id=0, student=teacher)
    with pytest.raises(IntegrityError):
        User.objects.create(username=teacher.username)
    in_threads(lambda _: School.objects.create(), 1)
    assert School.objects.count() == 1
