#!/usr/bin/env python3
"""Runs every check and test, in a venv of its own. See docs/development.md."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO

from start import ROOT, ensure_venv

VENV = ROOT / ".venv-dev"
PYTEST = ["pytest", "--dist=worksteal", "-q", "-rfEs", "--durations=5"]
# With the second, each of the hundreds of processes that tests start would compile the code again.
IGNORED = ("DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
SKIPPED = 77  # a step that says so cannot run in this copy, even in CI


class Run:
    """Goes on after a failure, so that one run shows everything that is wrong."""

    def __init__(self, python: Path, output: IO[str] = sys.stdout) -> None:
        self.python, self.output = python, output
        self.failed: list[str] = []
        self.skipped: list[str] = []

    def step(self, title: str, tool: str, *arguments: str, **variables: str) -> None:
        print(f"\n=== {title}", file=self.output, flush=True)
        environment = {name: value for name, value in os.environ.items() if name not in IGNORED}
        started = time.monotonic()
        command = [str(self.python.parent / tool), *arguments]
        status = subprocess.call(
            command,
            cwd=ROOT,
            env=environment | variables,
            stdout=self.output,
            stderr=subprocess.STDOUT,
        )
        if status == SKIPPED:
            self.skipped.append(title)
        elif status:
            self.failed.append(title)
        print(f"({time.monotonic() - started:.0f} s)", file=self.output, flush=True)

    def skip(self, what: str) -> None:
        (self.failed if os.environ.get("CI") else self.skipped).append(what)


def lint(run: Run) -> None:
    templates = [str(path.relative_to(ROOT)) for path in ROOT.glob("templates/**/*.html")]
    django = ["manage.py", "makemigrations", "--check", "--dry-run"]
    run.step("Lint", "ruff", "check")
    run.step("Format", "ruff", "format", "--check")
    run.step("Templates", "djade", "--check", *sorted(templates))
    run.step("Types", "mypy")
    run.step("Imports", "lint-imports")
    run.step("The released interface (griffe)", "python", "scripts/promises.py")
    check_oldest_browsers(run)
    run.step("Migrations", "python", *django, DJANGO_SETTINGS_MODULE="classroom.tests.settings")


def check_oldest_browsers(run: Run) -> None:
    npm = shutil.which("npm")
    if npm is None:
        run.skip("the check against the oldest browsers: install npm")
        return
    tools = ["--prefix", str(ROOT / "scripts" / "browsers")]
    run.step("Tools for styles and scripts", npm, "install", "--loglevel=error", *tools)
    run.step("Styles and scripts in the oldest browsers", npm, "run", "--silent", "check", *tools)


def has_chromium(python: Path) -> bool:
    names = [os.environ.get("WORDROOM_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    if any(name and shutil.which(name) for name in names):
        return True
    print("\n=== Installing Playwright's Chromium, unless it is there already", flush=True)
    return not subprocess.call([python, "-m", "playwright", "install", "--no-shell", "chromium"])


def test(run: Run) -> None:
    sys.path.insert(0, str(ROOT))
    from classroom.tests.postgres import Cluster, find_programs

    if not has_chromium(run.python):
        run.skip("the browser tests: install Chromium, or set WORDROOM_CHROMIUM to its path")
    needed = {"nginx": "HTTPS recipe's", "pdftoppm": "printed pages'", "firefox-esr": "Firefox"}
    needed["caddy"] = "Caddy"
    for program, tests in needed.items():
        if not shutil.which(program) and not Path("/usr/sbin", program).exists():
            run.skip(f"the {tests} tests: install {program}")
    # Three, since many of these wait for a server or a browser.
    run.step("Tests on SQLite, of real servers and of installing", *PYTEST, "-n3", "-m", "")
    if not find_programs():
        run.skip("every test on PostgreSQL: install it")
        return
    with Cluster() as cluster:
        again = "database and not server and not browser"
        run.step("Tests on PostgreSQL", *PYTEST, "-n2", "-m", again, DATABASE_URL=cluster.url)


def lint_beside_tests(run: Run) -> None:
    """By itself, lint would leave a core idle. Its output follows the tests'."""
    with tempfile.TemporaryFile("a+", encoding="utf-8") as output, ThreadPoolExecutor(1) as thread:
        beside = Run(run.python, output)
        linted = thread.submit(lint, beside)
        test(run)
        linted.result()
        output.seek(0)
        print(output.read())
    run.failed += beside.failed
    run.skipped += beside.skipped


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["lint", "tests"])
    only = parser.parse_args().only
    run = Run(ensure_venv(VENV, "requirements.txt", "requirements-dev.txt"))
    {"lint": lint, "tests": test, None: lint_beside_tests}[only](run)
    print()
    for what in run.skipped:
        print(f"!!! SKIPPED {what}")
    for what in run.failed:
        print(f"!!! FAILED {what}")
    if run.failed:
        sys.exit(1)
    print("Everything that ran passed." if run.skipped else "Everything passed.")


if __name__ == "__main__":
    main()
