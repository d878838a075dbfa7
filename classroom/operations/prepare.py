"""Bringing a database, empty or old, to the state that this version needs."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from classroom.operations.locks import database_lock
from dictionary.builtin import is_current, load_builtin


def prepare() -> None:
    with database_lock():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        if not is_current():
            load_builtin()
