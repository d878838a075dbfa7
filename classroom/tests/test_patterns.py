"""Before 3.11.5, Python can lose its place in a group that is repeated possessively.

Debian 12 has 3.11.2, where "cat, dog" was read as "ca" and "do". A last alternative that always
fails, `|(?!)`, puts the place back. An atomic group would too, but takes memory for each repeat.
"""

import re

from classroom.tests.databases import ROOT
from scripts.promises import PACKAGES

UNGUARDED = re.compile(r"(?<!\|\(\?!\))(?<!\\)\)(?:[*+?]|\{+\d*,\d*\}+)\+")


def test_the_guard_puts_the_place_back():
    assert re.match(r"(?:ab?c|(?!))*+", "aca")[0] == "ac"
    assert UNGUARDED.search(r"(?:ab?c)*+")
    assert not UNGUARDED.search(r"(?:ab?c|(?!))*+")


def test_every_possessive_group_has_the_guard():
    paths = [path for name in PACKAGES for path in (ROOT / name).rglob("*.py")]
    sources = [path for path in paths if "tests" not in path.relative_to(ROOT).parts]
    assert len(sources) > 300
    assert [path.name for path in sources if UNGUARDED.search(path.read_text("utf-8"))] == []
