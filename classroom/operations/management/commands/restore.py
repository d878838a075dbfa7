from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from classroom.operations.backups.restoring import restore
from classroom.operations.command import PlainCommand


class Command(PlainCommand):
    help = "Brings a backup back, into an empty data folder or database."
    prepares_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="made by `wordroom backup`")

    def handle(self, *, file: Path, **options: Any) -> None:
        restore(file)
        self.stdout.write(f"Restored {file}. Start Wordroom, or restart it if it is running.")
