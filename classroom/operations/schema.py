"""Which migrations a database or a backup has had, and which tables that gives it."""

from collections.abc import Iterable

from django.apps.registry import Apps
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

MigrationKey = tuple[str, str]


def applied_migrations() -> list[MigrationKey]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def is_newer(migrations: Iterable[MigrationKey]) -> bool:
    """Whether any of the migrations is one that this version does not have."""
    return not MigrationLoader(None).disk_migrations.keys() >= set(migrations)


def needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def apps_after(migrations: Iterable[MigrationKey]) -> Apps:
    """The models as these migrations left them."""
    loader = MigrationLoader(None, replace_migrations=False)
    return loader.project_state(list(migrations)).apps


def tables(apps: Apps) -> dict[str, type[Model]]:
    models = apps.get_models(include_auto_created=True)
    return {m._meta.db_table: m for m in models if m._meta.managed and not m._meta.proxy}
