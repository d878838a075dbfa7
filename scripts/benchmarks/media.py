"""Photos and recordings: storing a phone's photo, a move with and without them, and a backup."""

import asyncio
import time
from dataclasses import replace
from io import BytesIO
from random import Random

from django.db import transaction
from PIL import Image

from benchmarks import schools
from benchmarks.cpu import in_turns
from benchmarks.results import MeasureError, Row, timed_row
from benchmarks.sites import Site
from benchmarks.students import check_moves
from classroom.accounts.models import User
from dictionary.lists.lifecycle import create_list
from dictionary.material import Group
from dictionary.media.store import Encoded, keep
from dictionary.models import Entry, Media, WordList
from dictionary.snapshots import material_of

MOST_MEGABYTES = 200
NOISE = 1.05  # two runs of the same moves differ by about this much
KINDS = ("connections", "memory", "learn", "quiz")


def measure(site: Site) -> list[Row]:
    teacher = User.objects.create_teacher("photographer", None)
    return [*_upload(site, teacher), *_moves(site, teacher), *_backup(site)]


def _memory_row(title: str, megabytes: float, remark: str = "") -> Row:
    figure = f"{megabytes:.0f} MB{remark}"
    return Row(title, f"under {MOST_MEGABYTES} MB", figure, megabytes < MOST_MEGABYTES)


def _phone_photo(seed: int) -> bytes:
    """12 megapixels of blotches and grain, which make a file as large as a phone's."""
    rng, size = Random(seed), (4000, 3000)
    blotches = Image.frombytes("RGB", (100, 75), rng.randbytes(100 * 75 * 3))
    grain = Image.frombytes("L", size, rng.randbytes(size[0] * size[1])).convert("RGB")
    photo = Image.blend(blotches.resize(size, Image.Resampling.BICUBIC), grain, 0.1)
    photo.save(file := BytesIO(), "JPEG", quality=92)
    return file.getvalue()


def _upload(site: Site, teacher: User) -> list[Row]:
    word_list = create_list("Photos", _groups(), owner=teacher)
    entry = Entry.objects.filter(category__word_list=word_list).earliest("pk")
    path = f"/teach/lists/{word_list.pk}/words/{entry.pk}/media/"
    photos = [_phone_photo(seed) for seed in range(site.size(5, 1))]
    username = schools.give_password(teacher)

    async def send(port: int) -> list[float]:
        browser, times = await schools.teachers_browser(port, username), []
        await browser.get(f"/teach/lists/{word_list.pk}/")
        for photo in photos:
            started = time.perf_counter()
            await browser.send(browser.upload_request(path, "photo", photo), 302)
            times.append(time.perf_counter() - started)
        browser.close()
        return times

    with site.serve() as server:
        slowest, megabytes = max(asyncio.run(send(server.port))), server.worker_megabytes()
    sizes = list(Media.objects.values_list("size", flat=True))
    if len(sizes) != len(photos):
        raise MeasureError("A photo was not stored.")
    remark = f"{len(photos[0]) / 1e6:.1f} MB becomes {max(sizes) / 1000:.0f} KB"
    return [
        timed_row(
            f"Storing a 12-megapixel photo, the slowest of {len(photos)}", slowest, 1, remark
        ),
        _memory_row("The worker's peak memory after those photos", megabytes),
    ]


def _groups() -> list[Group]:
    groups = material_of(WordList.objects.get(starter="science-lab")).groups[:4]
    return [Group(group.name, group.items[:4]) for group in groups]


def _made_up(kind: Media.Kind, rng: Random) -> str:
    """Random bytes of a photo's size, which compress no better than a photo."""
    return keep(Encoded(kind, rng.randbytes(30_000)), None)


def _moves(site: Site, teacher: User) -> list[Row]:
    rng, public = Random(1), WordList.Visibility.PUBLIC
    without, with_media = (
        create_list(name, _groups(), owner=teacher, visibility=public) for name in ("Bare", "Rich")
    )
    for word_list in (without, with_media):
        for number, entry in enumerate(Entry.objects.filter(category__word_list=word_list)):
            entry.picture = chr(ord("🐀") + number)  # so that both deal the same kinds of board
            if word_list == with_media:
                entry.photo, entry.recording = (_made_up(kind, rng) for kind in Media.Kind)
            entry.save()
    rows = []
    with site.serve() as server:
        for kind in KINDS:
            sides = [
                [
                    replace(seat, kind=kind, start=f"/play/{kind}/", fields={"list": word_list.pk})
                    for seat in schools.add_seats(site.size(20, 2), ("connections",))
                ]
                for word_list in (without, with_media)
            ]
            students, (bare, rich) = asyncio.run(in_turns(server, sides, site.size(10, 1)))
            check_moves(students)
            ratio = rich.milliseconds / bare.milliseconds
            figure = f"{ratio:.2f}x ({rich.milliseconds:.2f} ms over {bare.milliseconds:.2f} ms)"
            title = f"Server CPU for a move with photos and recordings over one without: {kind}"
            rows.append(Row(title, f"{NOISE}x or less", figure, ratio <= NOISE))
    return rows


def _backup(site: Site) -> list[Row]:
    rng, count = Random(2), site.size(5_000, 50)
    with transaction.atomic():
        for _ in range(count):
            _made_up(Media.Kind.PHOTO, rng)
    file, elsewhere = site.folder / "photos.zip", replace(site, folder=site.folder / "restored")
    return [
        _peak(f"`backup` of {count:,} photos", site, "backup", str(file)),
        _peak(f"`restore` of {count:,} photos", elsewhere, "restore", str(file)),
    ]


def _peak(title: str, site: Site, *arguments: str) -> Row:
    seconds, megabytes = site.run(*arguments)
    return _memory_row(title, megabytes, f", in {seconds:.1f} s")
