"""Moves that stand in line together share one commit, and so one wait for the disk.

A request that is ready to write first runs the next in line, inside its own call, and that one does
likewise. The innermost writes for all in one transaction. Then each returns, and draws its answer.
"""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar, copy_context
from functools import partial
from typing import Any, TypeVar

from django.db import connection, transaction

Result = TypeVar("Result")

LARGEST = 8  # each takes some 50 of the 1,000 frames that Python allows


class Group:
    def __init__(self, run_next: Callable[["Group"], bool]) -> None:
        """`run_next` runs the next in line as a member, and says whether there was one."""
        self._run_next = run_next
        self._writes: list[Callable[[], Any]] = []
        self._results: list[Any] = []
        self._room = LARGEST - 1
        self._is_open = True

    def write(self, work: Callable[[], Result]) -> Result:
        if not self._is_open:
            return work()
        place = len(self._writes)
        self._writes.append(partial(copy_context().run, work))
        while self._is_open and self._room:
            self._room -= 1
            if not self._run_next(self):
                break
        if self._is_open:
            self._is_open = False
            if len(self._writes) > 1:
                self._commit()
            self._writes.clear()  # they point back here
        return self._results[place] if self._results else work()

    def _commit(self) -> None:
        with suppress(Exception):  # each then tries alone, and meets only its own fault
            with transaction.atomic():
                results = [write() for write in self._writes]
            self._results = results


group: ContextVar[Group | None] = ContextVar("group", default=None)


def with_others(work: Callable[[], Result]) -> Result:
    """Returns once what `work` wrote is on disk. It may be rolled back and run again."""
    mine = group.get()
    # A press is watched for writes, and its repeat would wait inside it until it gave up.
    if mine is None or connection.is_watched():  # type: ignore[attr-defined]  # SQLite's
        return work()
    return mine.write(work)


def with_room(work: Callable[[], None]) -> None:
    """For a thread that runs groups, whose calls go deep."""
    work()


# Python keeps frames in blocks of 16 KB, and maps a new one whenever a call crosses into it. That
# cost more than a group saves. So large a frame gets a larger block, with room for all below it.
with_room.__code__ = with_room.__code__.replace(co_stacksize=2**15)
