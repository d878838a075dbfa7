"""Locks between processes. The system frees each one if its holder dies."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from django.conf import settings
from django.core.files import locks
from django.db import Error, connection

ADVISORY_LOCK = int.from_bytes(b"wordroom")


@contextmanager
def file_lock(name: str) -> Iterator[None]:
    with (settings.DATA_DIR / f".{name}.lock").open("ab") as file:
        locks.lock(file, locks.LOCK_EX)
        try:
            yield
        finally:
            locks.unlock(file)


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
    try:
        yield
    finally:
        with suppress(Error), connection.cursor() as cursor:  # a lost connection has freed it
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])


def database_lock() -> AbstractContextManager[None]:
    """Lets one process at a time migrate or restore, whichever machine it is on."""
    return file_lock("database") if connection.vendor == "sqlite" else _advisory_lock()
