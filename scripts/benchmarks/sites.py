"""A throwaway data folder, and the real server on it."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self, TypeVar

from benchmarks import machine
from benchmarks.results import MeasureError
from classroom.environment import SQLITE_FILE
from classroom.tests.postgres import free_port

T = TypeVar("T")
ROOT = Path(__file__).resolve().parents[2]
WORDROOM = (sys.executable, str(ROOT / "manage.py"))
FIRST_RELEASE = "c7985a5"
# The last would have every start compile the code, which an installed copy never does.
IGNORED = ("WORDROOM_", "DJANGO_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
READY = "Press Ctrl+C"
PATIENCE_SECONDS = 300


@dataclass
class Server:
    pid: int
    port: int
    started: float  # by time.perf_counter

    @cached_property
    def _clocks(self) -> list[int]:
        return [machine.cpu_clock(pid) for pid in (self.pid, *machine.descendants(self.pid))]

    def cpu_seconds(self) -> float:
        time.sleep(0.002)  # a thread's time is counted when it stops running
        return sum(map(time.clock_gettime, self._clocks))

    def wait_until_idle(self) -> None:
        """Each worker loads its code and does its housekeeping as it starts."""
        before = -1.0
        while (now := self.cpu_seconds()) - before > 0.01:
            before = now
            time.sleep(0.25)

    def worker_megabytes(self) -> float:
        return max(map(machine.peak_megabytes, machine.descendants(self.pid)))


@dataclass(frozen=True)
class Site:
    folder: Path
    quick: bool
    database_url: str = ""
    against: str = FIRST_RELEASE  # the earlier commit to compare with
    code: Path = ROOT

    def size(self, full: T, quick: T) -> T:
        return quick if self.quick else full

    @property
    def sqlite_file(self) -> Path:
        return self.folder / SQLITE_FILE

    @property
    def environment(self) -> dict[str, str]:
        kept = {k: v for k, v in os.environ.items() if not k.startswith(IGNORED)}
        return kept | {"WORDROOM_DATA_DIR": str(self.folder), "DATABASE_URL": self.database_url}

    def copy(self, name: str, database_url: str = "") -> Self:
        """Nothing may have the database open."""
        folder = shutil.copytree(self.folder, self.folder.with_name(name))
        return replace(self, folder=folder, database_url=database_url)

    def run(self, *arguments: str) -> tuple[float, float]:
        """Runs a command, and gives its seconds and its peak megabytes."""
        command, started, megabytes = [*WORDROOM, *arguments], time.perf_counter(), 0.0
        with subprocess.Popen(command, env=self.environment, stdout=subprocess.DEVNULL) as process:
            # Watched, since the figure given at its end would count this process's too.
            while process.poll() is None:
                megabytes = max(megabytes, machine.peak_megabytes(process.pid))
                time.sleep(0.01)
        if process.returncode:
            raise MeasureError(f"{arguments[0]} failed.")
        return time.perf_counter() - started, megabytes

    def dictionary_words(self) -> list[str]:
        table = subprocess.check_output([*WORDROOM, "exportwords"], env=self.environment, text=True)
        return [line.partition("\t")[0] for line in table.splitlines()[1:]]

    @contextmanager
    def serve(self, workers: int = 1, when_idle: bool = True) -> Iterator[Server]:
        self._settle()
        port, log = free_port(), self.folder.with_suffix(".log")
        manage = str(self.code / "manage.py")
        command = [sys.executable, manage, "serve", f"--port={port}", f"--workers={workers}"]
        started = time.perf_counter()
        with log.open("wb") as output:
            process = subprocess.Popen(command, stdout=output, stderr=output, env=self.environment)
        try:
            while READY not in log.read_text():
                if process.poll() is not None or time.perf_counter() > started + PATIENCE_SECONDS:
                    raise MeasureError(f"The server did not start:\n{log.read_text()}")
                time.sleep(0.01)
            greeting = log.read_text()
            server = Server(process.pid, port, started)
            if when_idle:
                server.wait_until_idle()
            yield server
            sys.stderr.write(log.read_text().removeprefix(greeting))
        finally:
            process.terminate()
            process.wait()

    def _settle(self) -> None:
        """Writes out what was copied in, so that the server's syncs do not wait behind it."""
        if self.sqlite_file.exists():
            subprocess.run(["sync", self.sqlite_file], check=True)
