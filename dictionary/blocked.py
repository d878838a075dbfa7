"""The built-in blocked words, held in memory so that judging a move needs no query."""

import gzip
import re
from collections.abc import Container
from functools import cache

from dictionary.paths import FIXTURES

ENGLISH_WORDS = FIXTURES / "english" / "words.tsv.gz"
_LETTER_RUN = re.compile(r"[^\W\d_]+")


@cache
def builtin_blocked() -> frozenset[str]:
    with gzip.open(ENGLISH_WORDS, "rt", encoding="utf-8") as lines:
        return frozenset(line.split("\t")[0] for line in lines if line.endswith("\tblocked\n"))


def holds_blocked(key: str, blocked: Container[str]) -> bool:
    """Whether normalised text is or holds a blocked word. Whole words only: "class" is fine."""
    if key in blocked:
        return True
    if key.isalpha():
        return False
    runs = _LETTER_RUN.findall(key)
    spelt_out = all(len(run) == 1 for run in runs) and "".join(runs) in blocked
    return spelt_out or any(run in blocked for run in runs)
