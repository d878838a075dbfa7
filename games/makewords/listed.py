"""What MakeWords can do with a list's own words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from dictionary.blocked import builtin_quiet, not_targets
from dictionary.builtin.english import learner_words
from dictionary.material import (
    ROOT_MAX_LETTERS,
    ROOT_MIN_LETTERS,
    WORD_MIN_LETTERS,
    Lexeme,
    Material,
    can_spell,
)
from dictionary.text import is_english, is_spelling, spelling_of
from dictionary.words.roots import SubWordCounter
from games.engine import Source, Words
from games.makewords.rules import Options

MOST_WORDS_COUNTED = 200


def list_roots(material: Material) -> list[str]:
    keys = {spelling_of(item.text, material.language) for item in material.items}
    long_enough = (key for key in keys if ROOT_MIN_LETTERS <= len(key) <= ROOT_MAX_LETTERS)
    return sorted(filter(is_spelling, long_enough))


def is_hushed(word: Lexeme, words: Words) -> bool:
    """A learner may know "gun" and "beer", but no game asks her for them."""
    return word.quiet or (is_english(words.language) and word.base in not_targets())


def can_hide(texts: Iterable[str], words: Words) -> frozenset[str]:
    """They become words to find, so where there are meanings they need one."""
    known = words.look_up(spelling_of(text, words.language) for text in texts).values()
    return frozenset(
        word.text
        for word in known
        if len(word.text) > WORD_MIN_LETTERS and not is_hushed(word, words)
        if word.meaning or not words.has_levels
    )


@cache
def _level_words() -> SubWordCounter:
    """Counting in memory spares a query for each of a list's roots."""
    known = (word for word in learner_words().values() if word.base not in not_targets())
    return SubWordCounter(word.text for word in known if (word.level or 0) <= Options.level)


def rich_roots(source: Source) -> Iterator[str]:
    """Those that make enough words at the usual level. Without levels, nearly all do."""
    unfit = {*builtin_quiet(), *not_targets()}
    for root in list_roots(source.material) if source.material else ():
        if not source.words.has_levels or (root not in unfit and _level_words().is_root(root)):
            yield root


def words_practised(source: Source) -> int:
    """The list's roots or, if it has none, its short words that some root makes."""
    material, words = source.material, source.words
    if material is None:
        return 0
    if roots := list(rich_roots(source)):
        return len(roots)
    hosts = [Counter(root) for root in words.all_roots(Options.level)]
    short = can_hide((item.text for item in material.items[:MOST_WORDS_COUNTED]), words)
    return sum(
        any(host.keys() >= set(word) and can_spell(host, word) for host in hosts) for word in short
    )
