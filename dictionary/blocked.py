"""The built-in blocked words, held in memory so that judging a move needs no query."""

import gzip
import re
from collections.abc import Container
from functools import cache

from dictionary.paths import FIXTURES

ENGLISH_WORDS = FIXTURES / "english" / "words.tsv.gz"
_LETTER_RUN = re.compile(r"[^\W\d_]+")


@cache
def _flagged() -> list[str]:
    with gzip.open(ENGLISH_WORDS, "rt", encoding="utf-8") as lines:
        return [line for line in lines if not line.endswith("\t\n")]


@cache
def builtin_blocked() -> frozenset[str]:
    return frozenset(line.split("\t")[0] for line in _flagged() if line.endswith("\tblocked\n"))


@cache
def builtin_quiet() -> frozenset[str]:
    return frozenset(line.split("\t")[0] for line in _flagged() if line.endswith("\tquiet\n"))


@cache
def _listed(name: str) -> tuple[str, ...]:
    return tuple((FIXTURES / "english" / f"{name}.txt").read_text(encoding="utf-8").splitlines())


def not_targets() -> tuple[str, ...]:
    """Learner headwords, such as "gun", that count but that no game asks a child to find."""
    return _listed("not-targets")


def has_rude_stem(word: str) -> bool:
    """For letters that no dictionary knows: whether they hold what is rude wherever it stands."""
    return word not in _listed("innocent") and any(stem in word for stem in _listed("stems"))


@cache
def _harmless() -> re.Pattern[str]:
    """Names and phrases that only happen to hold a blocked word, and their plurals."""
    return re.compile(rf"\b({'|'.join(_listed('harmless'))})s?\b")


def holds_blocked(key: str, blocked: Container[str]) -> bool:
    """Whether normalised text is or holds a blocked word. Whole words only: "class" is fine."""
    return bool(blocked_in(key, blocked))


def blocked_in(key: str, blocked: Container[str]) -> str:
    """The first blocked word of normalised text, or nothing. "Blue tit" has none."""
    if key in blocked:
        return key
    if key.isalpha():
        return ""
    runs = _LETTER_RUN.findall(key)
    if all(len(run) == 1 for run in runs) and "".join(runs) in blocked:
        return "".join(runs)
    if not any(run in blocked for run in runs):
        return ""
    rest = _harmless().sub("", " ".join(runs)).split()
    # A harmless phrase excuses only what the built-in list blocks, not what a teacher has.
    return next(
        (run for run in runs if run in blocked and (run in rest or run not in builtin_blocked())),
        "",
    )
