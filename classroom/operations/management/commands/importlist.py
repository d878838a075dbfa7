import json
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management.base import CommandError

from classroom.operations.command import PlainCommand
from dictionary import limits
from dictionary.lists.fitness import screened
from dictionary.lists.lifecycle import create_list
from dictionary.lists.offers import with_offers
from dictionary.lists.transfer import groups_of, name_for, name_from_file
from dictionary.lists.whole import is_list_file, open_list_file
from dictionary.lists.wording import counted
from dictionary.material import Material
from dictionary.models import WordList
from dictionary.reading import LAYOUTS, ListReading, ReadError, read_list
from dictionary.reading.decoding import naming_the_flag
from games.readiness import playable, readiness

Result = dict[str, Any]


class Command(PlainCommand):
    help = "Adds each file to the public library, which everyone can play from."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument("--layout", metavar="NAME", help=f"one of {', '.join(LAYOUTS)}")
        parser.add_argument(
            "--columns",
            metavar="ROLE,...",
            help="each of word, category, meaning, example, picture, skip, or a language",
        )
        parser.add_argument("--encoding", metavar="NAME", help="if the file is not Unicode")
        parser.add_argument(
            "--fill", action="store_true", help="fill blanks from the built-in data"
        )
        parser.add_argument("--dry-run", action="store_true", help="read, but save nothing")
        parser.add_argument("--json", action="store_true", help="print a line of JSON a file")

    def handle(self, *args: Any, **options: Any) -> None:
        failures = []
        choices: dict[str, Any] = {
            name: options.get(name) for name in ("columns", "encoding", "fill")
        }
        choices["in_full"] = options["json"]
        for file in options["files"]:
            result = import_file(file, options["layout"], options["dry_run"], **choices)
            if not result["ok"]:
                failures.append(f"{file}: {result['error']}")
            if options["json"]:
                self.stdout.write(json.dumps(result))
            elif result["ok"]:
                self.stdout.write(describe(result))
        if failures:
            raise CommandError("\n".join(failures))


def import_file(
    file: str,
    layout: str | None,
    dry_run: bool,
    fill: bool | None = False,
    in_full: bool = True,
    **choices: Any,
) -> Result:
    """`choices` are `columns` and `encoding`. Unless `in_full`, it gives what `describe` needs."""
    result: Result = {"file": file, "ok": False, "error": None, "id": None}
    result |= {"categories": [], "meanings": {}, "warnings": [], "games": []}
    result |= {"examples": {}, "pictures": {}, "translations": {}, "practises": {}}
    try:
        material, result["warnings"], result["id"] = _imported(
            Path(file), dry_run, bool(fill), layout=layout, **choices
        )
    except ReadError as error:
        return result | {"error": str(error)}
    result["ok"] = True
    result["categories"] = [
        {"name": group.name, "words": [item.text for item in group.items]}
        for group in material.groups
    ]
    if not in_full:
        return result | {"games": playable(material)}
    items, games = material.items, readiness(material, with_notes=False)
    return result | {
        "meanings": {item.text: item.meaning for item in items if item.meaning},
        "games": [game.kind for game in games if game.ready],
        "examples": {item.text: item.example for item in items if item.example},
        "pictures": {item.text: item.picture for item in items if item.picture},
        "translations": {
            item.text: {each.language: each.text for each in item.all_translations}
            for item in items
            if item.all_translations
        },
        "practises": {game.kind: game.practises for game in games},
    }


def _imported(
    path: Path, dry_run: bool, fill: bool, **choices: Any
) -> tuple[Material, list[str], int | None]:
    """The list, the warnings, and its id if it was saved."""
    public = WordList.Visibility.PUBLIC
    if path.is_file():  # a pipe can be read only once
        with _opened(path) as file:
            if is_list_file(file):
                whole = open_list_file(file, None, dry_run, visibility=public)
                return (
                    whole.material,
                    whole.warnings,
                    whole.word_list.pk if whole.word_list else None,
                )
    reading = read_file(path, **choices)
    name, warnings = name_for(reading, path.name), naming_the_flag(reading.warnings)
    warnings += [f"Row {s.row} (“{s.text}”) was skipped: {s.reason}" for s in reading.skipped]
    groups, cautions = screened(groups_of(reading))
    del reading  # a long list is held once, not twice
    material = Material(name, tuple(with_offers(groups, "en", [], name) if fill else groups))
    saved = None if dry_run else create_list(name, material.groups, visibility=public).pk
    return material, warnings + cautions, saved


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise ReadError(f"This file cannot be opened ({error.strerror}).") from error


def read_file(path: Path, layout: str | None, **choices: Any) -> ListReading:
    with _opened(path) as file:
        content = file.read(limits.LIST_UPLOAD_BYTES + 1)  # enough to know it is too large
    return read_list(content, layout=layout, default_category=name_from_file(path.name), **choices)


def describe(result: Result) -> str:
    categories = counted(len(result["categories"]), "category")
    words = counted(sum(len(category["words"]) for category in result["categories"]), "word")
    saved = f"added to the library as list {result['id']}" if result["id"] else "not saved"
    games = ", ".join(result["games"]) or "none yet"
    summary = f"{result['file']}: {categories}, {words}, {saved}. Games: {games}."
    return "\n  ".join([summary, *result["warnings"]])
