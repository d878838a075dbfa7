"""A first visit to each board in Chromium, on a slow line and a slow processor."""

import asyncio
import shutil
import time
from typing import Any

from benchmarks.browsers import HOST
from benchmarks.results import Row, milliseconds
from benchmarks.schools import add_seats_on_one_list
from benchmarks.sites import Site
from benchmarks.students import Student, leave, seat_students
from benchmarks.transfer import BOARDS

LINE = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
SLOWER = 4
PRESS_MS = 80  # a finger rests on the screen for about so long
PLAYABLE_SECONDS, TAP_SECONDS = 3, 0.1
# The last tap on each board makes a move.
_ANSWER = "#go-on, .choices button, #skip"
TAPS = {
    "connections": [*(f"#tile-{tile}" for tile in range(4)), "#check"],
    "makewords": [*(f".letter >> nth={place}" for place in range(3)), "#enter"],
    "memory": ["#card-0", "#card-1"],
    "learn": [_ANSWER] * 2,
    "quiz": [_ANSWER] * 2,
}
# Scripts are deferred, so all have run by the end of DOMContentLoaded.
_PLAYABLE = """() => {
  const [painted] = performance.getEntriesByName("first-contentful-paint");
  const ready = performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd;
  return painted && ready && Math.max(painted.startTime, ready);
}"""
# From the finger's lifting to the end of the first frame after the board or its box has changed.
_WATCH_A_TAP = """() => {
  window.shownAfter = 0;
  addEventListener("pointerup", ({ timeStamp }) => {
    const typed = () => document.getElementById("word")?.value;
    const stage = document.getElementById("stage");
    const before = typed();
    let changed = false;
    const observer = new MutationObserver(() => (changed = true));
    observer.observe(stage, { subtree: true, childList: true, attributes: true });
    const look = () => {
      if (!changed && typed() === before) return requestAnimationFrame(look);
      observer.disconnect();
      setTimeout(() => (window.shownAfter = performance.now() - timeStamp));
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true });
}"""


def measure(site: Site) -> list[Row]:
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        return [Row("A slow line", "", "not measured: Playwright is not installed")]
    seats = [seat for kind in BOARDS for seat in add_seats_on_one_list(1, kind)]
    with site.serve() as server:
        students = asyncio.run(seat_students(server.port, seats))
        leave(students)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=program)
            visits = [_visit(browser, f"http://{HOST}:{server.port}", each) for each in students]
    playable, taps = zip(*visits, strict=True)
    return [
        _row("A board is playable on a slow line", playable, PLAYABLE_SECONDS),
        _row("The slowest tap shows something", taps, TAP_SECONDS),
    ]


def _row(title: str, seconds: tuple[float, ...], limit: float) -> Row:
    named = zip(BOARDS.values(), seconds, strict=True)
    figure = ", ".join(f"{name} {milliseconds(each)}" for name, each in named)
    return Row(title, f"under {1000 * limit:,g} ms", figure, max(seconds) < limit)


def _tap(page: Any, target: str) -> None:
    """By place, since Playwright's own click runs its checks on the page's slowed processor."""
    box = page.locator(target).locator("visible=true").first.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=PRESS_MS)


def _visit(browser: Any, origin: str, student: Student) -> tuple[float, float]:
    """Seconds until her board is playable with nothing in the cache, and of her slowest tap."""
    board = f"{origin}/games/{student.game_id}/"
    with browser.new_context(viewport={"width": 1366, "height": 768}, bypass_csp=True) as context:
        context.request.get(origin + student.seat.card, max_redirects=0)
        context.request.get(board)  # the server loads its templates
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        page.set_extra_http_headers({"Accept-Encoding": "gzip"})  # as on a classroom's plain HTTP
        tools.send("Network.emulateNetworkConditions", LINE)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        page.goto(board)
        playable = page.wait_for_function(_PLAYABLE).json_value()
        taps = []
        for target in TAPS[student.seat.kind]:
            page.evaluate(_WATCH_A_TAP)
            _tap(page, target)
            time.sleep(0.5)  # asking at once would run Playwright's own scripts before the frame
            taps.append(page.wait_for_function("window.shownAfter", polling=100).json_value())
            page.wait_for_function("!wordroom.outbox.queue.length", polling=100)
        return playable / 1000, max(taps) / 1000
