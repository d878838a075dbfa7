"""SQLite, with its writers taking turns."""

import sqlite3
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base
from django.db.backends.sqlite3.operations import DatabaseOperations
from django.db.backends.utils import CursorWrapper

from classroom.operations.db.sqlite import checkpoints
from classroom.operations.db.sqlite.turns import Turn

WRITES = ("INSERT", "UPDATE", "DELETE")

_OWN_CHECKPOINTS = checkpoints.has_reset_bug(sqlite3.sqlite_version_info)


class _Operations(DatabaseOperations):
    """Times are stored in UTC. Django looks that up in the settings for each one."""

    def convert_datetimefield_value(self, value: Any, *args: Any) -> Any:
        if type(value) is datetime and value.tzinfo is None:
            return datetime.combine(value, value.time(), UTC)
        return super().convert_datetimefield_value(value, *args)

    def adapt_datetimefield_value(self, value: Any) -> Any:
        if type(value) is datetime and value.tzinfo is UTC:
            return str(value).removesuffix("+00:00")
        return super().adapt_datetimefield_value(value)


class _Cursor(CursorWrapper):
    """Django's takes longer to pass a plain statement on than SQLite takes to run it."""

    def execute(self, sql: Any, params: Any = None) -> Any:
        db = self.db
        needs_django = db.is_watched() or db.needs_rollback or db._needs_turn(sql)
        if needs_django or type(params) not in (list, tuple) or "%%" in sql:
            return super().execute(sql, params)
        with db.wrap_database_errors:
            return sqlite3.Cursor.execute(self.cursor, sql.replace("%s", "?"), params)

    def fetchone(self) -> Any:
        with self.db.wrap_database_errors:
            return self.cursor.fetchone()

    def close(self) -> None:
        self.cursor.close()


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = _Operations

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._turn = Turn()
        self.execute_wrappers.append(self._queue_lone_write)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        database = super().get_new_connection(conn_params)
        if _OWN_CHECKPOINTS:
            checkpoints.take_over(database)
        return database

    def cursor(self) -> Any:
        if self.connection is None or self.queries_logged:
            return super().cursor()
        return _Cursor(self.create_cursor(), self)

    def is_watched(self) -> bool:
        """By a wrapper besides its own, as during a press."""
        return len(self.execute_wrappers) > 1

    def _needs_turn(self, sql: str) -> bool:
        return not self._turn.is_held and sql.startswith(WRITES)

    def _start_writing(self) -> None:
        if not self._turn.take(
            self.settings_dict["NAME"], self.settings_dict["OPTIONS"]["timeout"]
        ):
            raise OperationalError("database is locked")

    def _queue_lone_write(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        if not self._needs_turn(sql):
            return execute(sql, *args)
        self._start_writing()
        try:
            return execute(sql, *args)
        finally:
            self._turn.end()

    def _start_transaction_under_autocommit(self) -> None:
        self._start_writing()
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._turn.end()
            raise

    def commit(self) -> None:
        super().commit()  # a rollback follows a failure
        if _OWN_CHECKPOINTS and self.connection:
            checkpoints.run_if_due(self.connection, self.settings_dict["NAME"])
        self._turn.end()

    def rollback(self) -> None:
        super().rollback()  # closing follows a failure
        self._turn.end()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._turn.end()
