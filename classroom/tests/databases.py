"""Test databases, copied from a template that is built once for each state of the code."""

import getpass
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import django
import psycopg

from classroom.datafolder import file_lock
from classroom.environment import SQLITE_FILE

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(tempfile.gettempdir()) / f"wordroom-templates-{getpass.getuser()}"
# The wheel's test installs the dependencies. The others borrow them, to save half a minute each.
BORROWED = {"PYTHONPATH": sysconfig.get_path("purelib")}
KEEP_SECONDS = 60 * 60
SOURCES = (
    *("classroom/*/migrations/*.py", "games/migrations/*.py", "dictionary/migrations/*.py"),
    *("dictionary/*.py", "dictionary/builtin/*.py", "fixtures/*/*"),
)
# Not `prepare`, which would tie the template to one pair of keys.
BUILD = """
import django; django.setup()
from django.core.management import call_command
from django.db import connection
from dictionary.builtin import load_builtin
call_command("migrate", verbosity=0, skip_checks=True); load_builtin(); connection.close()
"""


def clean_environment(**values):
    """This process's environment without its test settings, for a real `wordroom` process."""
    ours = ("WORDROOM_", "DJANGO_", "DATABASE_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {name: str(value) for name, value in values.items() if value}


@cache
def _fingerprint():
    digest = hashlib.sha256(django.__version__.encode())
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern)):
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _build(folder, url=None):
    environment = clean_environment(
        DJANGO_SETTINGS_MODULE="classroom.settings", WORDROOM_DATA_DIR=folder, DATABASE_URL=url
    )
    subprocess.run([sys.executable, "-c", BUILD], cwd=ROOT, env=environment, check=True)


def copy_sqlite_template(target):
    CACHE.mkdir(mode=0o700, exist_ok=True)
    template = CACHE / f"{_fingerprint()}.sqlite3"
    with file_lock(template.with_suffix(".lock")):
        if not template.exists():
            for old in CACHE.glob("*.sqlite3"):
                if old.stat().st_mtime < time.time() - KEEP_SECONDS:
                    old.unlink(missing_ok=True)
            with tempfile.TemporaryDirectory(dir=CACHE) as folder:
                _build(folder)
                (Path(folder) / SQLITE_FILE).replace(template)
        template.touch()
        shutil.copyfile(template, target)


def url_of_database(server_url, name):
    url = urlsplit(server_url)
    return f"{url.scheme}://{url.netloc}/{name}" + (f"?{url.query}" if url.query else "")


def create_postgres_database(server_url, name, prepared=True):
    """Returns the new database's URL. Unless it is `prepared`, it has no tables."""
    template = f"wordroom_template_{_fingerprint()}" if prepared else "template0"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute("SELECT pg_advisory_lock(1)")
        if not server.execute("SELECT FROM pg_database WHERE datname = %s", [template]).rowcount:
            server.execute(f"CREATE DATABASE {name}")
            with tempfile.TemporaryDirectory() as folder:
                _build(folder, url_of_database(server_url, name))
            server.execute(f"ALTER DATABASE {name} RENAME TO {template}")
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return url_of_database(server_url, name)


def drop_postgres_database(server_url, name):
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")
