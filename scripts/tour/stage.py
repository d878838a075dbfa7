"""A real server on an empty data folder, and browsers that can reach nothing else."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright, expect, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
HOST = "words.school.example"
LAPTOP = (1200, 700)
PHONE = (360, 640)
PATIENCE_SECONDS = 300
CLICK_MS = 60_000


@dataclass(frozen=True)
class Stage:
    browser: Browser
    first_link: str
    pictures: Path

    def open(self, address: str, size: tuple[int, int] = LAPTOP) -> Page:
        """One person's device, with cookies of its own."""
        page = self.browser.new_page(
            viewport={"width": size[0], "height": size[1]},
            has_touch=size == PHONE,
            locale="en-GB",
            timezone_id="Europe/London",
            reduced_motion="reduce",
        )
        page.set_default_timeout(CLICK_MS)
        page.goto(address if "://" in address else f"http://{address}")
        return page

    def photograph(self, page: Page, name: str, height: int | None = None) -> None:
        """The top of the page: one screenful, unless given a height."""
        size = page.viewport_size
        assert size
        page.wait_for_load_state()
        page.mouse.move(0, 0)
        page.evaluate("document.activeElement.blur(); scrollTo(0, 0); document.fonts.ready")
        page.screenshot(
            path=self.pictures / f"{name}.png",
            full_page=True,
            clip={"x": 0, "y": 0, "width": size["width"], "height": height or size["height"]},
            animations="disabled",
        )


def press(page: Page, name: str) -> None:
    """Clicks the first button or link with exactly this name."""
    button = page.get_by_role("button", name=name, exact=True)
    button.or_(page.get_by_role("link", name=name, exact=True)).first.click()
    page.wait_for_load_state()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def _serve(scratch: Path, port: int) -> Iterator[str]:
    """Yields the first teacher's link, as the server prints it."""
    ours = ("WORDROOM_", "DJANGO_", "DATABASE_URL")
    variables = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    variables["WORDROOM_DATA_DIR"] = str(scratch / "data")
    variables["WORDROOM_PUBLIC_URL"] = f"http://{HOST}"
    command = [sys.executable, str(ROOT / "manage.py"), "serve", "--port", str(port)]
    log = scratch / "serve.log"
    with log.open("wb") as output:
        server = subprocess.Popen(command, env=variables, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while "Press Ctrl+C" not in (printed := log.read_text(encoding="utf-8")):
            if server.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"The server did not start:\n{printed}")
            time.sleep(0.2)
        yield re.findall(r"one-time link:\s+(\S+)", printed)[0]
    finally:
        server.terminate()
        server.wait()


def _find_chromium(playwright: Playwright) -> str:
    installed = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    paths = [os.environ.get("WORDROOM_CHROMIUM"), *installed, playwright.chromium.executable_path]
    for path in paths:
        if path and Path(path).exists():
            return path
    sys.exit("Chromium is not installed. Install it, or set WORDROOM_CHROMIUM to its path.")


@contextmanager
def open_stage(scratch: Path) -> Iterator[Stage]:
    port = _free_port()
    flags = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{port}, MAP * ~NOTFOUND",
        "--no-proxy-server",
        "--disable-lcd-text",
    ]
    expect.set_options(timeout=CLICK_MS)
    with sync_playwright() as playwright:
        chromium = _find_chromium(playwright)
        with (
            _serve(scratch, port) as first_link,
            playwright.chromium.launch(executable_path=chromium, args=flags) as browser,
        ):
            yield Stage(browser, first_link, scratch / "pictures")
