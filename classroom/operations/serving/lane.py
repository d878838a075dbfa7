"""Students' requests take turns on a few threads, however many arrive at once.

The server keeps many threads so that slow senders cannot use them up. Were each to run Django,
they would fight over the interpreter's lock and each keep a cold database connection, which doubles
the cost of a move. So they only read the request and wait.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from heapq import heappop, heappush
from io import BytesIO
from itertools import count
from queue import Empty, SimpleQueue
from typing import Any
from uuid import UUID
from weakref import WeakSet

from django.db import connection
from django.urls import reverse

from classroom.operations.bodies import PLAYER_BYTES
from classroom.site import commits

Environ = dict[str, Any]
Application = Callable[[Environ, Any], Any]

# One route under each of the addresses that students use.
_STUDENT_ROUTES = (
    *map(reverse, ("play:mine", "play:index", "assignments:home", "classes:join")),
    reverse("assignments:open", args=[UUID(int=0)]),
    reverse("units:path", args=[UUID(int=0)]),
    reverse("classes:card", args=["token"]),
    *map(reverse, ("daily:words", "daily:buddy", "daily:album")),
    reverse("races:join"),
    reverse("media", args=["address"]),
)
STUDENT_PATHS = tuple(f"/{route.split('/')[1]}/" for route in _STUDENT_ROUTES)
_GAMES = f"/{reverse('play:board', args=[UUID(int=0)]).split('/')[1]}/"
# Moves that wait are safe, and go several to a request. So a page may pass those of these seconds.
_HEAD_START_SECONDS = 10
# A request runs by itself once the lane has stood still for this long, as when the database is
# lost. A long line that moves is waited out: leaving it would slow everyone down.
PATIENCE_SECONDS = 2.0
# Threads outside the lane that may keep a database connection. Each holds megabytes of cache, and
# a teacher's pages go round all the threads there are.
_KEEPERS = 4


class Lane:
    def __init__(self, application: Application, threads: int) -> None:
        self.application = application
        self.pool = ThreadPoolExecutor(threads, thread_name_prefix="lane")
        self._line: list[tuple[float, int]] = []  # a heap of ranks and tickets
        self._waiting: dict[int, tuple[SimpleQueue[Any], Environ, Any]] = {}
        self._answered: deque[tuple[SimpleQueue[Any], Iterable[bytes]]] = deque()
        self._tickets = count()
        self._turns_taken = 0
        self._keepers: WeakSet[threading.Thread] = WeakSet()
        self._idle = threading.Semaphore(threads)
        # Groups side by side could lock each other's games.
        self._group = commits.Group() if threads == 1 else None

    def __call__(self, environ: Environ, start_response: Any) -> Any:
        length = _small_length(environ) if environ["PATH_INFO"].startswith(STUDENT_PATHS) else None
        if length is None:
            return self._pass_by(environ, start_response)
        environ["wsgi.input"] = BytesIO(environ["wsgi.input"].read(length) if length else b"")
        ticket, answers = next(self._tickets), SimpleQueue[Any]()
        self._waiting[ticket] = (answers, environ, start_response)
        rank = time.monotonic() + _HEAD_START_SECONDS * _is_from_a_board(environ)
        heappush(self._line, (rank, ticket))
        if self._idle.acquire(blocking=False):
            self.pool.submit(self._work)
        while True:
            turns_taken = self._turns_taken
            with suppress(Empty):
                answer = answers.get(timeout=PATIENCE_SECONDS)
                break
            is_stuck = self._turns_taken == turns_taken
            if is_stuck and self._waiting.pop(ticket, None) is not None:
                return self._pass_by(environ, start_response)
        if isinstance(answer, BaseException):
            raise answer
        return answer

    def _pass_by(self, environ: Environ, start_response: Any) -> Any:
        response = self.application(environ, start_response)
        if len(self._keepers) < _KEEPERS:
            self._keepers.add(threading.current_thread())
        elif threading.current_thread() not in self._keepers:
            connection.close_at = 0  # so Django closes it with the response
        return response

    def _work(self) -> None:
        """Until the line is empty, which spares waking a thread for each request."""
        while True:
            if self._group:
                self._group.serve(self._next_in_line)
            else:
                for request in iter(self._next_in_line, None):
                    request()
            self._idle.release()
            if not (self._line and self._idle.acquire(blocking=False)):  # one has just come
                return

    def _next_in_line(self) -> commits.Request | None:
        # A group's answers go together: each thread woken sooner would interrupt the others.
        with suppress(IndexError):
            while True:
                answers, answer = self._answered.popleft()
                answers.put(answer)
        try:
            _, ticket = heappop(self._line)
        except IndexError:
            return None
        return partial(self._take_turn, ticket)

    def _take_turn(self, ticket: int) -> None:
        self._turns_taken += 1
        if turn := self._waiting.pop(ticket, None):
            answers, *request = turn
            try:
                self._answered.append((answers, self._answer(*request)))
            except BaseException as error:
                answers.put(error)

    def _answer(self, environ: Environ, start_response: Any) -> Iterable[bytes]:
        response = self.application(environ, start_response)
        try:
            return [b"".join(response)]
        finally:
            response.close()  # here, since it frees this thread's database connection


def _is_from_a_board(environ: Environ) -> bool:
    """A move, or a board's asking for news."""
    return environ["PATH_INFO"].startswith(_GAMES) and "HTTP_HX_REQUEST" in environ


def _small_length(environ: Environ) -> int | None:
    """None for a body that is to be refused unread."""
    try:
        length = int(environ.get("CONTENT_LENGTH") or 0)
    except ValueError:
        return None
    return length if 0 <= length <= PLAYER_BYTES else None
