"""The one rule for calling an entry a likely misspelling of a word."""

import gzip
import unicodedata
from bisect import bisect_left
from functools import cache

from dictionary.blocked import ENGLISH_WORDS
from dictionary.text import is_english, one_edit_apart

SHORTEST = 4  # nearly any shorter string is one edit from some word
ANY_SLIP_FROM = 6  # among shorter words, only the slips that spellers make are telling
_VOWELS = "aeiouy"
_ALIKE = (_VOWELS, "ckq", "csz", "gj", "fv", "vw", "bv", "bd", "bp", "dt", "mn", "lr")
_SILENT = "hkw"


@cache
def _english() -> bytes:
    """Its sorted lines as one string, which takes a tenth of the memory of a set."""
    return b"\n" + gzip.decompress(ENGLISH_WORDS.read_bytes())


def is_english_word(word: str) -> bool:
    lines, wanted = _english(), f"\n{word}\t".encode()

    def line_at(place: int) -> bytes:
        start = lines.rindex(b"\n", 0, place + 1)
        return lines[start : start + len(wanted)]

    return line_at(bisect_left(range(len(lines) - 1), wanted, key=line_at)) == wanted


def is_misspelling(typed: str, word: str, language: str) -> bool:
    """Both are normalised. Only English is known here: in another language, the caller must know
    that what was typed is no real word."""
    if min(len(typed), len(word)) < SHORTEST or not one_edit_apart(typed, word):
        return False
    is_likely = _is_usual_slip(_bare(typed), _bare(word)) or (
        len(word) >= ANY_SLIP_FROM and typed[0] == word[0]
    )
    return is_likely and not (is_english(language) and is_english_word(typed))


def _bare(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _is_usual_slip(typed: str, word: str) -> bool:
    """An accent, a letter for one like it, a swap, or a vowel or a double added or dropped."""
    if typed == word:
        return True
    pairs = enumerate(zip(typed, word, strict=False))
    at = next((i for i, (one, other) in pairs if one != other), min(len(typed), len(word)))
    if len(typed) < len(word):
        return word[at] in (_VOWELS + _SILENT + word[at - 1] if at else _SILENT)
    if len(typed) > len(word):
        return at > 0 and typed[at] in _VOWELS + typed[at - 1]
    if typed[at + 1 :] != word[at + 1 :]:
        return at > 0 and len(word) > SHORTEST
    groups = _ALIKE if at else _ALIKE[1:4]
    return any(typed[at] in group and word[at] in group for group in groups)
