"""Locks among all the processes that use one database. Each is freed if its holder dies."""

import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from django.db import Error, connection

from classroom.datafolder import file_lock


def database_lock(name: str) -> AbstractContextManager[None]:
    if connection.vendor == "sqlite":
        return file_lock(Path(connection.settings_dict["NAME"]).with_name(f".{name}.lock"))
    return _advisory_lock(zlib.crc32(f"wordroom {name}".encode()))


@contextmanager
def _advisory_lock(key: int) -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [key])
    try:
        yield
    finally:
        with suppress(Error), connection.cursor() as cursor:  # a lost connection has freed it
            cursor.execute("SELECT pg_advisory_unlock(%s)", [key])
