"""Runs `purge()` from each app's `housekeeping` module, so that no cron job is needed."""

import logging
import time
from collections.abc import Callable
from importlib import import_module

from django.apps import apps
from django.db import connections
from django.utils.module_loading import module_has_submodule

from classroom.operations.locks import database_lock

INTERVAL_SECONDS = 60 * 60

logger = logging.getLogger(__name__)


def purges() -> dict[str, Callable[[], None]]:
    return {
        app.name: import_module(f"{app.name}.housekeeping").purge
        for app in apps.get_app_configs()
        if module_has_submodule(app.module, "housekeeping")
    }


def purge_all() -> None:
    """One app's failure stops no other's, and only one process purges at a time."""
    for name, purge in purges().items():
        try:
            with database_lock("housekeeping"):
                purge()
        except Exception:
            logger.exception("Housekeeping failed in %s", name)


def purge_for_ever() -> None:
    while True:
        purge_all()
        connections.close_all()
        time.sleep(INTERVAL_SECONDS)
