"""A throwaway PostgreSQL cluster on loopback. It needs only the standard library."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Self


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def find_programs() -> Path | None:
    """The folder that holds `initdb`, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


class Cluster:
    """Use it in a `with` block. A `durable` one syncs to disk, as a real one does."""

    def __init__(self, durable: bool = False) -> None:
        self.port = free_port()
        self._password = secrets.token_hex(12)
        self.url = f"postgres://wordroom:{self._password}@127.0.0.1:{self.port}/postgres"
        self._durable = durable
        self._user = "nobody" if sys.platform != "win32" and os.geteuid() == 0 else None

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="wordroom-postgres-"))
        if self._user:  # PostgreSQL refuses to run as root
            shutil.chown(self._folder, self._user)
        password = self._folder / "password"
        password.write_text(self._password)
        password.chmod(0o644)
        self._run(
            *("initdb", "--username=wordroom", "--auth=scram-sha-256", f"--pwfile={password}"),
            *("--encoding=UTF8", "--no-locale", "--no-sync"),
        )
        with (self._folder / "data" / "postgresql.conf").open("a") as config:
            config.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\nmax_connections = 200\n"
                f"unix_socket_directories = ''\nfsync = {'on' if self._durable else 'off'}\n"
            )
        self.start()
        return self

    def __exit__(self, *_: Any) -> None:
        self.stop("immediate")
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder / 'log'}")

    def stop(self, mode: str = "fast") -> None:
        """The mode "immediate" is a crash: the next start recovers from the log."""
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def restart(self, mode: str = "fast") -> None:
        self.stop(mode)
        self.start()

    def _run(self, program: str, *arguments: str) -> None:
        command = [f"{find_programs()}/{program}", *arguments, f"--pgdata={self._folder / 'data'}"]
        subprocess.run(
            command, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL, check=True
        )
