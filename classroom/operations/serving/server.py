"""The parent process. It never opens the database, so its children inherit little."""

import multiprocessing
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from django.conf import settings
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import MPServer

from classroom.operations.serving import children, connection
from classroom.operations.serving.addresses import Listener

CONNECTIONS = 4096  # for each worker; idle ones count
THREADS = 1024  # made as needed: each waiting request holds one, and a teacher must find one free
OPEN_FILES = (16_384, 10_240)  # macOS allows only the second
STOP_SECONDS = 3  # an idle connection would otherwise hold up a stop
WATCH_SECONDS = 0.5
# Freeing a stopped one would close its socket's descriptor again, which by then is another's.
_SERVERS: list["Server"] = []


def prepare_in_child(listener: Listener, demo: bool, traceback: bool) -> str | None:
    """Returns the first teacher's link. The memory that loading takes goes with the child."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    arguments = (listener, demo, traceback, sender)
    child = multiprocessing.Process(target=children.get_ready, args=arguments)
    child.start()
    child.join()
    if child.exitcode:
        sys.exit(1)  # it has said why
    path: str | None = receiver.recv()
    return path


def _raise_file_limit() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (*OPEN_FILES, hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return


class Server(MPServer):
    def __init__(self, listener: Listener, workers: int, on_ready: Callable[[], None]) -> None:
        super().__init__(
            "wordroom",
            address=listener.interface,
            port=listener.port,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            websockets=False,
            workers=workers,
            backlog=CONNECTIONS,
            backpressure=CONNECTIONS,
            blocking_threads=THREADS,
            blocking_threads_idle_timeout=600,
            respawn_failed_workers=True,
            respawn_interval=0,
            workers_kill_timeout=STOP_SECONDS,
            log_level=LogLevels.error,
            log_dictconfig={**settings.LOGGING, "loggers": {}},
        )
        self.listener = listener
        self.on_ready = on_ready
        self.start = connection.latest_start()
        self.wants_restart = False
        self._is_stopping = False
        self._stopped = threading.Event()

    def startup(self, *args: Any, **kwargs: Any) -> None:
        super().startup(*args, **kwargs)  # type: ignore[no-untyped-call]
        while not self.main_loop_interrupt.wait(0.02):
            if self.listener.is_listening():
                self.on_ready()
                threading.Thread(target=self._watch, name="restart-watch", daemon=True).start()
                return

    def _watch(self) -> None:
        for tick in count(1):
            if self._stopped.wait(WATCH_SECONDS):
                return
            is_asked = connection.latest_start() != self.start
            if is_asked or (tick % 10 == 0 and connection.has_moved(self.listener)):
                break
        if not self._stopped.wait(1):  # the page that asked is still on its way
            self.wants_restart = True
            self._interrupt()

    def signal_handler_interrupt(self, *args: Any, **kwargs: Any) -> None:
        self.wants_restart = False
        self._interrupt()

    def _interrupt(self) -> None:
        # A second signal can arrive while this thread holds an event's lock, and wait for ever.
        if self._is_stopping:
            return
        self._is_stopping = True
        self._stopped.set()
        # Ctrl+C reaches the workers too, and granian would take their leaving for a crash.
        for worker in self.wrks:
            worker.interrupt_by_parent = True
        self.interrupt_children.clear()
        super().signal_handler_interrupt()  # type: ignore[no-untyped-call]

    def run(self) -> None:
        _raise_file_limit()
        _SERVERS.append(self)
        loader = partial(children.start_worker, self.listener, self.start)
        self.serve(target_loader=loader, wrap_loader=False)
