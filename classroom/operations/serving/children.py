"""What the server's child processes run.

On Windows and macOS a child starts afresh, so each imports the apps only once Django is set up.
"""

import gc
import io
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

import django
from django.conf import settings
from django.core.cache import close_caches
from django.core.management import call_command
from django.core.signals import request_finished, request_started
from django.db import connections, reset_queries
from django.urls import get_resolver

from classroom.datafolder import load_keys
from classroom.operations.failures import explain
from classroom.operations.serving.addresses import Listener
from classroom.site.application import Application


def _end_with_parent() -> None:
    """Without this, a child of a killed server would live on and hold the port."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, name="parent-watch", daemon=True).start()


def get_ready(listener: Listener, demo: bool, traceback: bool, answer: Connection) -> None:
    """Prepares the data folder, and answers with the first teacher's link if there is one."""
    _end_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    django.setup()
    from classroom.accounts.invitations import first_teacher_path
    from classroom.operations.prepare import prepare
    from classroom.operations.serving.static import collect_if_changed

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as the command does: it names the data folder
    report = partial(print, flush=True)
    try:
        prepare(report)
        collect_if_changed(report)
        if demo:
            report("Adding the demo school...")
            settings.PUBLIC_URL = listener.shared_url or listener.url()
            call_command("demo")
        answer.send(first_teacher_path())
    except Exception as error:
        if traceback:
            raise
        sys.exit(explain(error))
    finally:
        connections.close_all()


def start_worker(listener: Listener, start: str = "") -> Callable[..., Any]:
    _end_with_parent()
    django.setup()
    from classroom.operations.serving import connection
    from classroom.operations.serving._locals import use_plain_holders
    from classroom.operations.serving._shortcuts import take_shortcuts
    from classroom.operations.serving.chores import purge_for_ever
    from classroom.operations.serving.lane import Lane

    for name, key in load_keys(settings.DATA_DIR).items():  # a restore brings other keys
        setattr(settings, name.upper(), key)
    listener.adjust_settings()
    use_plain_holders()
    take_shortcuts()
    connection.running = connection.Running(listener, start)
    application = Application()
    # Each request would run these, though no cache is used and no query is logged.
    request_finished.disconnect(close_caches)
    if not settings.DEBUG:
        request_started.disconnect(reset_queries)
    get_resolver().reverse_dict  # noqa: B018  # imports every view now, not at the first request
    threading.Thread(target=purge_for_ever, name="housekeeping", daemon=True).start()
    # What is loaded by now stays, and walking it again would pause every move under way.
    gc.freeze()
    sys.setswitchinterval(0.001)  # a move waits this long for each turn beside a long report
    # SQLite has one writer anyway; with PostgreSQL, one move can run while another waits.
    return Lane(application, threads=1 if connections["default"].vendor == "sqlite" else 2)
