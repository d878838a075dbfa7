from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from django.core.management.base import CommandError, CommandParser

from classroom.operations import keys, schema
from classroom.operations.backups.writing import save_backup
from classroom.operations.command import PlainCommand
from classroom.operations.prepare import holding_database, prepare


class Command(PlainCommand):
    help = "Saves everything, keys included, in one file. Wordroom can go on serving meanwhile."
    prepares_database = False  # a backup taken before an upgrade must not start that upgrade

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as school.zip")

    def handle(self, *, file: Path, **options: Any) -> None:
        if not file.parent.is_dir():
            raise CommandError(f"There is no folder {file.parent} to save the backup in.")
        if file.exists() and not (file.is_file() and (is_zipfile(file) or not file.stat().st_size)):
            raise CommandError(f"{file} exists and is not a backup: choose another name.")
        with holding_database():
            keys.refuse_other_keys()
            empty = not schema.applied_migrations()
        if empty:
            prepare()
        save_backup(file)
        self.stdout.write(f"Saved {file}. It holds students' data and the keys: keep it private.")
