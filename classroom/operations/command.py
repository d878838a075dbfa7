"""The base of every `wordroom` command."""

import os
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, handle_default_options
from django.db import connections

from classroom.operations.failures import explain
from classroom.operations.prepare import prepare

INTERRUPTED = 130


class PlainCommand(BaseCommand):
    """Prepares the database quietly before `handle`, and fails in one plain sentence.

    Raise `CommandError` with the sentence. `--traceback` shows where a failure came from.
    """

    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--no-color", "--force-color"),
    }
    prepares_database = True

    def execute(self, *args: Any, **options: Any) -> Any:
        if self.prepares_database:
            prepare()
        return super().execute(*args, **options)

    def run_from_argv(self, argv: list[str]) -> None:
        self._called_from_command_line = True
        parsed = self.create_parser(argv[0], argv[1]).parse_args(argv[2:])
        handle_default_options(parsed)
        options = vars(parsed)
        try:
            self.execute(*options.pop("args", ()), **options)
            sys.stdout.flush()
        except BrokenPipeError:  # as in `exportwords | head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
        except Exception as error:
            if options["traceback"]:
                raise
            self.stderr.write(explain(error))
            sys.exit(error.returncode if isinstance(error, CommandError) else 1)
        finally:
            connections.close_all()
