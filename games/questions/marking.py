"""Whether what was typed is the word. Only its spelling counts, not how it was keyed in."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from dictionary.spellings import uk_spelling, us_spelling
from dictionary.text import is_english, normalise, one_edit_apart

# One edit from a shorter word is too often a guess at another.
_NEAR_MISS_LETTERS = 5
_RECOGNISABLE = 0.75  # the share of letters in common, where spelling does not count

_PLAIN = re.compile("[A-Za-z]+(?: [A-Za-z]+)*")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_EITHER = re.compile(r"(?<!\d)/(?!\d)")
_LEADING = re.compile(r"^(?:to|an?|the) +", re.IGNORECASE)
# Arabic and Hebrew vowel marks and Russian stress are printed for learners, and never typed.
_READING_AIDS = re.compile("[\u064b-\u0652\u0640\u05b0-\u05bd\u05c1\u05c2]|(?<=[а-я])\u0301")
_APOSTROPHES = str.maketrans("`´′", "'''")


def unpunctuated(text: str) -> str:
    """Keeps the marks that spell: the apostrophe of "it's" and the point of "3.14"."""

    def kept(at: int, char: str) -> str:
        if not unicodedata.category(char).startswith("P"):
            return char
        around = text[max(at - 1, 0) : at] + text[at + 1 : at + 2]
        inside = len(around) == 2 and around.isalnum()
        return char if inside and (char in "'’" or around.isdigit()) else " "

    if text.replace(" ", "").isalnum():
        return text
    return " ".join("".join(kept(at, char) for at, char in enumerate(text)).split())


def _sides(text: str) -> list[str]:
    """Each way to write an entry: "colour/color (n.)" is "colour" or "color"."""
    bare = " ".join(_BRACKETED.sub(" ", text).split())
    return [side for part in _EITHER.split(bare) if (side := part.strip())] or [text]


def core(text: str) -> str:
    """The part of an entry that has to be spelled: "run" of "to run (fast)"."""
    return text if text.isalpha() else _LEADING.sub("", unpunctuated(_sides(text)[0])) or text


def key(text: str) -> str:
    """An entry or an answer, less all that marking ignores."""
    if text.isascii() and text.isalpha():
        return text.lower()
    if _PLAIN.fullmatch(text):  # nearly all text, and several times quicker
        return _LEADING.sub("", text.lower())
    plain = _READING_AIDS.sub("", normalise(text.replace("İ", "i").translate(_APOSTROPHES)))
    bare = unpunctuated(" ".join(_BRACKETED.sub(" ", plain).split()))
    return _LEADING.sub("", bare) or plain


@lru_cache(maxsize=2048)
def spellings(text: str, language: str) -> frozenset[str]:
    """The key of every right answer to an entry."""
    keys = {key(text)} if text.isalpha() else {key(side) for side in (text, *_sides(text))}
    if "(" in text:  # "colo(u)r", "look (at)"
        keys |= {key(re.sub("[()]", "", text)), key(_BRACKETED.sub("", text))}
    if is_english(language):
        keys |= {
            " ".join(map(respell, each.split()))
            for each in keys
            for respell in (us_spelling, uk_spelling)
        }
    return frozenset(keys)


def near_miss(typed: str, right: Iterable[str]) -> str:
    """The right spelling that is one edit from a key, if there is one."""
    long_enough = (each for each in right if len(each) >= _NEAR_MISS_LETTERS)
    return min((each for each in long_enough if one_edit_apart(typed, each)), default="")


def recognisable(typed: str, right: Iterable[str]) -> str:
    """The right spelling that a reader would take a key for, if there is one."""
    alike = (each for each in right if SequenceMatcher(None, typed, each).ratio() >= _RECOGNISABLE)
    return min(alike, default="")


def differences(typed: str, right: str) -> list[tuple[str, bool]]:
    """A near miss in three parts, the one that differs marked. A missing letter is "?"."""
    at = next((i for i, pair in enumerate(zip(typed, right)) if pair[0] != pair[1]), None)  # noqa: B905
    at = min(len(typed), len(right)) if at is None else at
    if len(typed) < len(right):
        return [(typed[:at], False), ("?", True), (typed[at:], False)]
    swapped = len(typed) == len(right) and typed[at + 1 :] != right[at + 1 :]
    end = at + 1 + swapped
    return [(typed[:at], False), (typed[at:end], True), (typed[end:], False)]
