"""`importlist` and the list pages, at up to 5,000 categories. These have no targets."""

import asyncio
import time
from random import Random
from statistics import median

from benchmarks import schools
from benchmarks.results import Row, milliseconds
from benchmarks.sites import Site
from classroom.accounts.models import User
from dictionary.models import WordList

WORDS_A_CATEGORY = 9
RUNS = 3


def measure(site: Site) -> list[Row]:
    sizes = site.size((4, 500, 5_000), (4, 5, 50))  # the smallest shows what is only start-up
    words = site.dictionary_words()
    figures = [_import(site, words, size) for size in sizes]
    admin = schools.give_password(User.objects.create_teacher("admin", None, is_admin=True))
    with site.serve() as server:
        for size, found in zip(sizes, figures, strict=True):
            word_list = WordList.objects.get(name=str(size))
            ids = word_list.pk, word_list.categories.earliest("pk").pk
            found |= asyncio.run(_time_pages(server.port, admin, *ids))
    title = f"Lists of {' / '.join(f'{size:,}' for size in sizes)} categories"
    return [
        Row(f"{title}: {name}", "", " / ".join(found[name] for found in figures))
        for name in figures[0]
    ]


def _import(site: Site, words: list[str], size: int) -> dict[str, str]:
    drawn = iter(Random(size).sample(words, size * WORDS_A_CATEGORY))
    rows = (
        f"Set {number}\t{', '.join(next(drawn) for _ in range(WORDS_A_CATEGORY))}\n"
        for number in range(size)
    )
    path = site.folder / f"{size}.tsv"
    path.write_text("".join(rows), encoding="utf-8")
    seconds, megabytes = site.run("importlist", str(path))
    return {"`importlist`": f"{seconds:.1f} s", "its peak memory": f"{megabytes:.0f} MB"}


async def _time_pages(port: int, admin: str, list_id: int, category_id: int) -> dict[str, str]:
    browser, page = await schools.teachers_browser(port, admin), f"/teach/lists/{list_id}/"
    paths = {"open": page, "search": f"{page}?q=ing", "the check": f"{page}check/"}
    seconds = {name: await browser.median_seconds(path, RUNS) for name, path in paths.items()}
    additions = []
    for number in range(RUNS):
        started = time.perf_counter()
        add = f"{page}categories/{category_id}/words/"
        onward = await browser.submit(add, {"words": f"new {number}"})
        await browser.get(onward.partition("#")[0])
        additions.append(time.perf_counter() - started)
    browser.close()
    seconds["add a word and redraw"] = median(additions)
    return {name: milliseconds(value) for name, value in seconds.items()}
