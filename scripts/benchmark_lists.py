"""Times importlist and the list pages at 500 and 5,000 categories. Needs Linux, for peak memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

TOP = Path(__file__).resolve().parent.parent
SIZES = (4, 500, 5_000)  # the smallest shows what is only start-up
WORDS_A_CATEGORY = 9
RUNS = 5


def run_command(*arguments: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    command = [sys.executable, str(TOP / "manage.py"), *arguments]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"{arguments[0]} failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def write_list(path: Path, words: list[str], size: int) -> None:
    drawn = iter(Random(size).sample(words, size * WORDS_A_CATEGORY))
    rows = (
        f"Set {number}\t{', '.join(next(drawn) for _ in range(WORDS_A_CATEGORY))}\n"
        for number in range(size)
    )
    path.write_text("".join(rows), encoding="utf-8")


def median_milliseconds(request: Callable[[], Any]) -> float:
    times = []
    for _ in range(RUNS + 1):
        start = time.process_time()
        if request().status_code != 200:
            sys.exit("A page failed.")
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times[1:])


def time_pages(client: Any, word_list: Any) -> None:
    page, numbers = f"/teach/lists/{word_list.pk}/", count()
    add = f"{page}categories/{word_list.categories.first().pk}/words/"
    requests = {
        "open": lambda: client.get(page),
        "search": lambda: client.get(page, {"q": "ing"}),
        "add a word": lambda: client.post(add, {"words": f"new {next(numbers)}"}, follow=True),
        "check": lambda: client.get(f"{page}check/"),
    }
    for name, request in requests.items():
        print(f"  {name}: {median_milliseconds(request):.0f} ms")


def main(folder: Path) -> None:
    os.environ.pop("DATABASE_URL", None)
    os.environ["WORDROOM_DATA_DIR"] = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "classroom.settings"
    sys.path.insert(0, str(TOP))
    # The imports run first: a child's peak memory is never below its parent's size.
    listing = [sys.executable, str(TOP / "manage.py"), "exportwords"]
    with subprocess.Popen(listing, stdout=subprocess.PIPE, encoding="utf-8") as export:
        words = [line.partition("\t")[0] for line in export.stdout or ()][1:]
    for size in SIZES:
        write_list(folder / f"{size}.tsv", words, size)
        seconds, megabytes = run_command("importlist", str(folder / f"{size}.tsv"))
        print(f"importlist, {size:,} categories: {seconds:.1f} s, {megabytes:.0f} MB")

    import django

    django.setup()
    from django.core.management import call_command
    from django.test import Client

    from classroom.accounts.models import User
    from dictionary.models import WordList

    call_command("collectstatic", interactive=False, verbosity=0)
    client = Client(headers={"host": "localhost"})
    client.force_login(User.objects.create_teacher("benchmark", None, is_admin=True))
    for size in SIZES:
        print(f"pages, {size:,} categories")
        time_pages(client, WordList.objects.get(name=str(size)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
