"""Requests that stand in line together share a commit, and so one wait for the disk.

Each runs in a greenlet of one thread, and steps aside for the next when it is ready to write.
Then all their writes go in one transaction, and each goes on from where it was.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context, copy_context
from functools import partial
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from greenlet import getcurrent, greenlet

Result = TypeVar("Result")
Request = Callable[[], None]

LARGEST = 16
LONGEST_WAIT_SECONDS = 0.05  # for others to join


class _Member(greenlet):
    """Runs one request after another, which is cheaper than a greenlet for each."""

    wrappers: list[Any]  # its own `connection.execute_wrappers`: a press watches only its writes

    def __init__(self) -> None:
        super().__init__(self._serve)

    def _serve(self, request: Request) -> None:
        while True:
            request()
            request = self.step_aside(None)

    def step_aside(self, write: Callable[[], Any] | None) -> Any:
        assert self.parent is not None
        return self.parent.switch(write)

    def watching(self, action: Callable[[], Result]) -> Result:
        database = connections[DEFAULT_DB_ALIAS]
        usual, database.execute_wrappers = database.execute_wrappers, self.wrappers
        try:
            return action()
        finally:
            database.execute_wrappers = usual


class Group:
    """Belongs to one thread."""

    def __init__(self) -> None:
        self._spare: list[_Member] = []
        self._writes: dict[_Member, Callable[[], Any]] = {}
        self._due_at = 0.0

    def serve(self, next_in_line: Callable[[], Request | None]) -> None:
        """Until the line is empty and all have been answered. A request must not raise."""
        while True:
            if not self._is_due() and (request := next_in_line()):
                member = self._spare.pop() if self._spare else _Member()
                member.gr_context = Context()  # with a language and time zone of its own
                member.wrappers = list(connection.execute_wrappers)
                self._resume(member, request)
            elif self._writes:
                self._commit()
            else:
                return

    def _is_due(self) -> bool:
        if not self._writes:
            return False
        return len(self._writes) >= LARGEST or time.monotonic() > self._due_at

    def _resume(self, member: _Member, given: Any) -> None:
        write = member.watching(partial(member.switch, given))
        if write is None:
            self._spare.append(member)
            return
        if not self._writes:
            self._due_at = time.monotonic() + LONGEST_WAIT_SECONDS
        self._writes[member] = write

    def _commit(self) -> None:
        writes, self._writes = self._writes, {}
        written: dict[_Member, list[Any]] = {}
        if len(writes) > 1:
            with suppress(Exception):  # each then tries alone, and meets only its own fault
                with transaction.atomic():
                    results = {member: [member.watching(write)] for member, write in writes.items()}
                    is_kept = not transaction.get_rollback()  # a write may hide its failure
                written = results if is_kept else {}
        for member in writes:
            self._resume(member, written.get(member, []))


def with_others(work: Callable[[], Result]) -> Result:
    """Returns once what `work` wrote is on disk. It may be rolled back and run again."""
    member = getcurrent()
    if not isinstance(member, _Member) or connection.in_atomic_block:
        return work()
    written: list[Result] = member.step_aside(partial(copy_context().run, work))
    return written[0] if written else work()
