"""Finding the words that make good roots: long words that spell many others."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from functools import reduce
from itertools import islice
from operator import or_
from random import Random

from dictionary.material import (
    ROOT_MAX_LETTERS,
    ROOT_MIN_LETTERS,
    ROOT_MIN_WORDS,
    WORD_MIN_LETTERS,
)

# Longer roots do not fit a phone, and bury a child in words. She may still type one.
LONGEST_DRAWN_ROOT = 12
ROOTS_WANTED = 2_000
# These bound the work for any dictionary. They can only miss a root, never pass a poor one.
MOST_TRIED = 20_000
MOST_COUNTED = 50_000
MOST_LETTERS = 200


class SubWordCounter:
    """Counts the words that a root spells, without looking at each.

    A bit stands for a word. `_needing[letter][n]` marks those with more than n of the letter.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._words = {word for word in words if len(word) >= WORD_MIN_LETTERS}
        size = len(self._words) // 8 + 1
        marks: dict[tuple[str, int], bytearray] = defaultdict(lambda: bytearray(size))
        for index, word in enumerate(self._words):
            for at, letter in enumerate(word):
                marks[letter, word.count(letter, 0, at)][index >> 3] |= 1 << (index & 7)
        self._needing: dict[str, dict[int, int]] = defaultdict(dict)
        for (letter, times), bits in marks.items():
            self._needing[letter][times] = int.from_bytes(bits)
        self._alphabet = set(self._needing)
        self._having = {letter: needing[0] for letter, needing in self._needing.items()}

    def count(self, root: str) -> int:
        """Not counting the root itself."""
        letters, unspellable = set(root), 0
        for letter in letters & self._alphabet:
            unspellable |= self._needing[letter].get(root.count(letter), 0)
        unspellable = reduce(
            or_, map(self._having.__getitem__, self._alphabet - letters), unspellable
        )
        return len(self._words) - unspellable.bit_count() - (root in self._words)

    def is_root(self, word: str) -> bool:
        return len(word) >= ROOT_MIN_LETTERS and self.count(word) >= ROOT_MIN_WORDS


def pick_roots(words: Iterable[str], leave_out: Container[str] = ()) -> list[str]:
    """A sample of a dictionary's roots. The same words always give the same sample.

    The words are gone through more than once, and never all held at a time.
    """
    counter = SubWordCounter(_likeliest_sub_words(w for w in words if w not in leave_out))
    usual = range(ROOT_MIN_LETTERS, LONGEST_DRAWN_ROOT + 1)
    for lengths in (usual, range(usual.stop, ROOT_MAX_LETTERS + 1)):
        tried = _sample(word for word in words if len(word) in lengths and word not in leave_out)
        if roots := sorted(islice(filter(counter.is_root, tried), ROOTS_WANTED)):
            return roots
    return []


def _sample(words: Iterable[str]) -> list[str]:
    random = Random(0)
    return heapq.nsmallest(MOST_TRIED, words, key=lambda _: random.random())


def _likeliest_sub_words(words: Iterable[str]) -> list[str]:
    shortest = heapq.nsmallest(MOST_COUNTED, words, key=len)
    common = {letter for letter, _ in Counter("".join(shortest)).most_common(MOST_LETTERS)}
    return [word for word in shortest if common.issuperset(word)]
