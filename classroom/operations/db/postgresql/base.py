"""PostgreSQL, with a pool that is whole again at the first request after a restart."""

import time
from typing import Any

import psycopg
from django.db.backends.postgresql import base

TRUSTED_SECONDS = 0.05  # less than any restart takes, and spares a busy server most checks


class DatabaseWrapper(base.DatabaseWrapper):
    _checked_at = 0.0

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        # The pool's own check backs off after each dead connection, and so runs out of time.
        connection = super().get_new_connection(conn_params)
        if not self.pool or time.monotonic() < self._checked_at + TRUSTED_SECONDS:
            return connection
        try:
            self.pool.check_connection(connection)
        except psycopg.Error:
            self.pool.putconn(connection)
            self.pool.check()
            return super().get_new_connection(conn_params)
        self._checked_at = time.monotonic()
        return connection
