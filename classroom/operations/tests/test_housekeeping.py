from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from classroom.operations.serving import chores


def test_expired_sessions_go_and_current_ones_stay(db):
    for key, days in (("expired", -1), ("current", 1)):
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days))
    chores.purge_all()
    assert [session.pk for session in Session.objects.all()] == ["current"]


def test_every_apps_purge_runs_cleanly(db, caplog):
    chores.purge_all()
    assert caplog.records == []


def test_one_failing_purge_does_not_stop_the_next(db, monkeypatch, caplog):
    ran = []
    monkeypatch.setattr(chores, "purges", lambda: {"a": lambda: 1 / 0, "b": lambda: ran.append(1)})
    chores.purge_all()
    assert ran == [1]
    assert "Housekeeping failed in a" in caplog.text
