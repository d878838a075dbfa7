"""A dictionary as a table, with the school's rules applied."""

from collections.abc import Iterator

from dictionary.lexicon import Lexicon
from dictionary.material import Lexeme
from dictionary.models import Dictionary, Word

HEADER = ("word", "level", "flag", "meaning")


def word_rows(dictionary: Dictionary) -> Iterator[tuple[str, str, str, str]]:
    """A row a word, in code point order. Blocked words are listed, with their flag."""
    blocked = Lexicon(dictionary).blocked_by_rule
    rules = list(dictionary.rules.filter(owner=None))
    reworded = {rule.text: rule.meaning for rule in rules if rule.meaning}
    stored = dictionary.words.values_list("text", "level", "flag", "headword", "form", "meaning")
    words = {rule.text: (None, "", "") for rule in rules if rule.ruling} | {
        text: (level, flag, Lexeme(text, level, headword, form).relation if form else meaning)
        for text, level, flag, headword, form, meaning in stored.iterator(10_000)
    }
    for text in sorted(words):
        level, flag, meaning = words[text]
        flag = Word.Flag.BLOCKED.value if text in blocked else flag
        yield text, str(level or ""), flag, reworded.get(text, meaning)
