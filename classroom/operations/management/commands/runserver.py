from typing import Any

from django.contrib.staticfiles.management.commands import runserver

from classroom.operations.prepare import prepare
from classroom.operations.serving.static import collect_if_changed


class Command(runserver.Command):
    """Django's development server, on a prepared data folder."""

    def inner_run(self, *args: Any, **options: Any) -> None:
        prepare(self.stdout.write)
        collect_if_changed(self.stdout.write)
        super().inner_run(*args, **options)
