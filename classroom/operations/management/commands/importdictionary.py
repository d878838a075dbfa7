import json
import sys
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.template.defaultfilters import pluralize

from classroom.operations.command import PlainCommand
from classroom.operations.failures import explain
from dictionary import limits
from dictionary.models import Dictionary, Upload
from dictionary.reading import ReadError, read_dictionary
from dictionary.reading.decoding import naming_the_flag
from dictionary.words import importing
from dictionary.words.forms import DescriptionForm
from dictionary.words.uploads import NO_ROOTS, contents_of, stage


class Command(PlainCommand):
    help = "Adds a dictionary to spell from: a word a line, or a column for each letter."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--name", default="", help="default: the file's name")
        parser.add_argument(
            "--language", default="en", metavar="CODE", help="or its name; default: en"
        )
        parser.add_argument("--encoding", default="", metavar="NAME", help="if it is not Unicode")
        parser.add_argument("--dry-run", action="store_true", help="read it, but save nothing")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            result = self._import(**options)
        except (CommandError, ReadError, OSError) as error:
            sentence = str(error) if isinstance(error, ReadError) else explain(error)
            if options["json"]:
                failure = {"ok": False, "error": sentence, "count": 0, "skipped": []}
                self.stdout.write(json.dumps(failure))
            raise CommandError(sentence) from error
        if options["json"]:
            self.stdout.write(json.dumps({"ok": True, "error": None, **result}))
        else:
            self._describe(result)

    def _import(
        self, file: Path, name: str, language: str, dry_run: bool, encoding: str = "", **_: Any
    ) -> dict[str, Any]:
        form = DescriptionForm({"name": name, "language": language})
        if not form.is_valid():
            raise CommandError(" ".join(str(errors[0]) for errors in form.errors.values()))
        name, language = form.name_or(file.stem), form.cleaned_data["language"]
        with file.open("rb") as source:
            content = source.read(limits.DICTIONARY_UPLOAD_BYTES + 1)
        reading = read_dictionary(content, language, encoding=encoding)
        del content
        if dry_run:
            saved_as, roots = None, contents_of(reading.words, language).roots
        else:
            upload = stage(reading, name, language, owner_id=None)
            self._save(upload)
            saved_as, roots = upload.dictionary_id, upload.preview["roots"]
        return {
            "id": saved_as,
            "name": name,
            "count": len(reading.words),
            "skipped": [asdict(row) for row in reading.skipped],
            "skipped_count": reading.skipped_count,
            "warnings": [*naming_the_flag(reading.warnings), *([] if roots else [NO_ROOTS])],
        }

    def _save(self, upload: Upload) -> None:
        def report(done: int) -> None:
            if sys.stderr.isatty():
                ending = "\n" if done == upload.total else "\r"
                self.stderr.write(f"{done:,} of {upload.total:,} words", str, ending)

        importing.begin_import(upload)
        try:
            importing.import_words(upload.dictionary, report)
        except BaseException:  # Ctrl+C too: the name must be free for the next try
            importing.withdraw(upload.dictionary)
            raise
        if not Dictionary.objects.playable().filter(pk=upload.dictionary_id).exists():
            raise CommandError("The import was cancelled before it finished.")

    def _describe(self, result: dict[str, Any]) -> None:
        verb = "Added" if result["id"] else "Would add"
        words = f"{result['count']:,} word{pluralize(result['count'])}"
        self.stdout.write(f'{verb} "{result["name"]}", with {words}.')
        for row in result["skipped"]:
            self.stdout.write("Skipped row {row} ({text}): {reason}".format(**row))
        if more := result["skipped_count"] - len(result["skipped"]):
            self.stdout.write(f"Skipped {more:,} more.")
        for warning in result["warnings"]:
            self.stdout.write(warning)
