"""The `wordroom` command."""

import gc
import io
import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

from classroom import VERSION


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # a Windows pipe cannot otherwise take every name
    gc.set_threshold(20_000)  # starting up and long lists make many objects, and few cycles
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    program, *arguments = sys.argv
    if arguments in (["help"], ["-h"], ["--help"]):
        print(overview())
    elif arguments == ["--version"]:
        print(f"Wordroom {VERSION}")
    else:
        execute_from_command_line([program, *with_default_command(arguments)])


def with_default_command(arguments: list[str]) -> list[str]:
    named = arguments and not arguments[0].startswith("-")
    return arguments if named else ["serve", *arguments]


def overview() -> str:
    """Wordroom's own commands. Django's work too, and `help --commands` lists them."""
    lines = ["Usage: wordroom [COMMAND] [OPTIONS]. With no command it serves.", ""]
    for name, app in sorted(get_commands().items()):
        if app.startswith("classroom.") and name != "runserver":
            summary = load_command_class(app, name).help.partition(". ")[0].rstrip(".")
            lines.append(f"  {name:<18}{summary}")
    return "\n".join([*lines, "", "wordroom COMMAND --help explains one."])
