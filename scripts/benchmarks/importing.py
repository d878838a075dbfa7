"""A list at its limit of 50,000 entries: importing it, and changing a column in its preview."""

import asyncio
import html
import re
import time
from random import Random
from statistics import median
from urllib.parse import urlencode

from benchmarks import schools
from benchmarks.results import MeasureError, Row, timed_row
from benchmarks.sites import Site
from classroom.accounts.models import User

PAGE = "/teach/lists/new/"
RUNS = 5
_HIDDEN = re.compile(r'name="(kept|kept_name|said)" value="([^"]*)"')
_TICKED = re.compile(r'name="([^"]+)" checked')


def measure(site: Site) -> list[Row]:
    size = site.size(50_000, 1_500)
    words = site.dictionary_words()
    dice = Random(size)
    rows = (
        f"Set {number // 10},{word},{' '.join(dice.sample(words, 4))}\n"
        for number, word in enumerate(dice.sample(words, size))
    )
    path = site.folder / "entries.csv"
    path.write_text("Category,Word,Meaning\n" + "".join(rows), encoding="utf-8")
    runs = [site.run("importlist", str(path)) for _ in range(site.size(RUNS, 1))]
    times, megabytes = sorted(seconds for seconds, _ in runs), max(peak for _, peak in runs)
    teacher = schools.give_password(User.objects.create_teacher("reader", None))
    with site.serve() as server:
        redraw, count = asyncio.run(_change_a_column(server.port, teacher, path.read_bytes()))
    title = f"{size:,} entries with meanings"
    return [
        timed_row(
            f"{title}: `importlist`", median(times), 4, f"{times[0]:.1f} to {times[-1]:.1f} s"
        ),
        Row(f"{title}: its peak memory", "under 120 MB", f"{megabytes:.0f} MB", megabytes < 120),
        timed_row(f"{title}: a change of column redraws the preview", redraw, 0.3),
        Row(f"{title}: the count of the whole list follows", "", f"{count:.1f} s"),
    ]


async def _change_a_column(port: int, teacher: str, content: bytes) -> tuple[float, float]:
    browser = await schools.teachers_browser(port, teacher)
    page = (await browser.send(browser.upload_request(PAGE, "file", content))).text
    form = {name: html.unescape(value) for name, value in _HIDDEN.findall(page)}
    form |= dict.fromkeys(_TICKED.findall(page), "on") | {"controls": "", "role-2": "example"}
    times = []
    for fields in [form] * RUNS + [form | {"whole": "1"}]:
        request = browser.post_request(PAGE, urlencode(fields), "HX-Request: true\r\n")
        started = time.perf_counter()
        reply = await browser.send(request)
        times.append(time.perf_counter() - started)
        if '<i class="fine">' not in reply.text:
            raise MeasureError("The preview shows no examples.")
    browser.close()
    return median(times[:-1]), times[-1]
