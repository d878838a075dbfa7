"""Log lines that hold no student's name or secret.

Paths, query strings and exception messages can carry both. So a line names the route's pattern,
and an exception appears as its type and the code it passed through.
"""

import logging
import traceback
from collections.abc import Iterator

from classroom.operations.outages import name_of, outage_behind

SECURITY = "django.security."
HINTS = {"DisallowedHost": ": start with --lan, or set WORDROOM_PUBLIC_URL to the address in use"}


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} "
        line += _summary(record)
        error = record.exc_info[1] if record.exc_info else None
        if outage := outage_behind(error):
            return f"{line}: cannot reach or write to the database ({name_of(outage)})"
        if record.name.startswith(SECURITY):
            return line
        return "\n".join([line, *_trace(error)])


def _summary(record: logging.LogRecord) -> str:
    if record.name.startswith(SECURITY):
        reason = record.name.removeprefix(SECURITY)
        return f"Refused a request ({reason}){HINTS.get(reason, '')}"
    if request := getattr(record, "request", None):
        match = getattr(request, "resolver_match", None)
        return f"{getattr(record, 'status_code', '')} at " + (f"/{match.route}" if match else "?")
    if record.name.startswith("django"):
        return f"{record.name}: {record.msg}"  # with its blanks left unfilled
    return record.getMessage().partition("\n")[0]  # granian appends exceptions' messages


def _trace(error: BaseException | None) -> Iterator[str]:
    if error is None:
        return
    yield from _trace(error.__cause__ or error.__context__)
    yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
    yield f"{type(error).__module__}.{type(error).__qualname__} (message withheld)"
