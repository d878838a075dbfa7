"""No junk in any path, query string or form gives a server error.

Each request is a valid one from the table with one thing spoilt, so that it reaches deep.
"""

import os
import traceback
from itertools import product
from random import Random
from urllib.parse import quote

import pytest

from classroom.tests.sweeps.route import File, served_routes
from classroom.tests.sweeps.visits import MULTIPART, URLENCODED

# How many kinds of junk each field gets, drawn with a seed. 1000 tries them all.
DRAWS = int(os.environ.get("WORDROOM_JUNK_DRAWS", "1"))
HUGE = "9" * 30
TEXT = ["", " ", "\0", "a\0b", "a\r\nb", "%s%(x)s{0}\\'\""]
UNICODE = ["\u200b", "İß\u0301\u202e", "🐒", "ﷺ" * 39]
LONG = ["x" * 5000, "9" * 5000, "a," * 300]
NOT_UTF8 = [b"\xff\xfe\xfa", b"\xed\xa0\x80"]  # the second is a lone surrogate
NUMBERS = ["0", "-1", HUGE, f"-{HUGE}", str(2**31), str(2**63), "1.5", "1e999", "NaN", "²", "٣"]
TIMES = ["0001-01-01", "9999-12-31", "2027-02-30", "24:00", "23:59:59.999999"]
OTHER_TYPES = ["[]", '{"a": null}', "00000000-0000-0000-0000-000000000000", "//[", "/\\[", "../.."]
MISSING_OR_REPEATED = [[], ["1", "1"], ["x", "", "2"] * 20]
JUNK = [*TEXT, *UNICODE, *LONG, *NOT_UTF8, *NUMBERS, *TIMES, *OTHER_TYPES, *MISSING_OR_REPEATED]
FILES = [
    File("empty.csv", b""),
    File("a\0" + "n" * 300, b"a\0b,c\n\0"),
    File("cut.xlsx", b"PK\x03\x04\xff"),
    File("surrogate.txt", b"\xff\xfea\x00\x00\xd8b\x00"),
]
# A sender can name a charset, and in these two plain ASCII spells a lone surrogate.
CHARSETS = {"utf-7": "a+2AA-b", "unicode_escape": "a\\ud800b", "hex": "zz", "idna": "xn--"}
APPS = sorted({name.rpartition(":")[0] for name in served_routes()})


def draw(rng, junk):
    return rng.sample(junk, min(DRAWS, len(junk)))


def spoilt_paths(route, rng):
    for name, value in route.args.items():
        stand_in = 987654321 if isinstance(value, int) else value
        path = route.path(**{name: stand_in})
        for junk in [HUGE, *draw(rng, ["a\0b", *NUMBERS, *NOT_UTF8, *LONG, "🐒"])]:
            yield f"path {name}={junk!r:.40}", {"path": path.replace(str(stand_in), quote(junk))}


def spoilt_fields(part, fields, names, rng):
    """Each of the named fields in turn, and then all of them at once."""
    for name in names:
        # A number or a choice is most often undone by a huge number, and text by a NUL.
        likeliest = HUGE if isinstance(fields[name], int | list) or not fields[name] else "a\0b"
        for junk in [likeliest, *draw(rng, JUNK + FILES if part == "form" else JUNK)]:
            yield f"{part} {name}={junk!r:.40}", {part: fields | {name: junk}}
    for name, (charset, text) in draw(rng, list(product(names, CHARSETS.items()))):
        content_type = f"{rng.choice([MULTIPART, URLENCODED])}; charset={charset}"
        yield f"{name} in {charset}", {part: fields | {name: text}, "content_type": content_type}
    if names:
        yield f"no {part}", {part: {}}
        yield f"all of the {part}", {part: {name: rng.choice(JUNK) for name in fields}}


def spoilt_requests(route, method, seen, rng):
    """A route can have several rows in the table. What they share is spoilt only once."""

    def unseen(part, names):
        fresh = [name for name in names if (route.name, method, part, name) not in seen]
        seen.update((route.name, method, part, name) for name in fresh)
        return fresh

    if unseen("path", ["path"]):
        yield from spoilt_paths(route, rng)
    if method == "POST":
        yield from spoilt_fields("form", route.post, unseen("form", route.post), rng)
    if method == route.methods()[0]:
        yield from spoilt_fields("query", route.query, unseen("query", route.query), rng)


def fault_in(visits, person, method, request):
    try:
        status = visits.send(person, method, **request).status
    except Exception as error:
        ours = [f for f in traceback.extract_tb(error.__traceback__) if "-packages" not in f[0]]
        return f"{error!r:.120} at {ours[-1].filename}:{ours[-1].lineno}"
    return f"answered {status}" if status >= 500 else ""


@pytest.mark.parametrize("app", APPS)
def test_junk_never_gives_a_server_error(table, visits, app):
    faults, seen = [], set()
    for route in (route for route in table if route.name.rpartition(":")[0] == app):
        valid = {"path": route.path(), "query": route.query, "form": route.post}
        for method in route.methods():
            rng = Random(f"{method} {route.name}")
            for what, changes in spoilt_requests(route, method, seen, rng):
                headers = rng.choice([{}, {"HX_Request": "true"}])
                if fault := fault_in(visits, route.who[0], method, valid | changes | headers):
                    faults.append(f"{method} {route.name} with {what}: {fault}")
    assert seen
    assert not faults, "\n".join(faults)
