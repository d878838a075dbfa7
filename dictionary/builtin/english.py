"""The English dictionary: SCOWL's words, with levels and meanings for the learner words."""

import gzip
from collections import Counter, defaultdict
from dataclasses import replace

from dictionary.blocked import ENGLISH_WORDS
from dictionary.builtin.files import read_tsv
from dictionary.bulk import insert_words
from dictionary.lexicon import letter_subsets
from dictionary.material import (
    ROOT_MIN_LETTERS,
    ROOT_MIN_WORDS,
    WORD_MIN_LETTERS,
    Lexeme,
    can_spell,
)
from dictionary.models import Dictionary
from dictionary.paths import FIXTURES
from dictionary.text import letter_set

# Longer roots do not fit a phone, and bury a child in words. She may still type one.
LONGEST_DRAWN_ROOT = 12
# "brothers" and "swimming" make good roots; "happened" and "smallest" read oddly alone.
ROOT_FORMS = ("", "plural", "ing")


def english_flags() -> dict[str, str]:
    with gzip.open(ENGLISH_WORDS, "rt", encoding="utf-8") as lines:
        return {word: flag for word, _, flag in (row.rstrip("\n").partition("\t") for row in lines)}


def learner_words() -> dict[str, Lexeme]:
    """Headwords and their forms, by spelling."""
    rows = [row for path in sorted(FIXTURES.glob("learner/*.tsv")) for row in read_tsv(path)]
    rows.sort(key=lambda row: row["level"])
    words = {r["word"]: Lexeme(r["word"], int(r["level"]), meaning=r["meaning"]) for r in rows}
    for row in rows:
        for form, _, text in (pair.partition(":") for pair in row["forms"].split()):
            inflected = Lexeme(text, int(row["level"]), row["word"], form, row["meaning"])
            words[text] = _merge(words[text], inflected) if text in words else inflected
    return words


def _merge(known: Lexeme, inflected: Lexeme) -> Lexeme:
    """A beginner knows "saw" as the past of "see" long before she meets the tool."""
    if known.form or (known.level or 0) <= (inflected.level or 0):
        return known
    return replace(known, level=inflected.level, meaning=f"{known.meaning}; {inflected.relation}")


def root_levels(words: dict[str, Lexeme]) -> dict[str, int]:
    """For each root, the lowest level that holds both it and enough of its sub-words."""
    by_letters = defaultdict(list)
    for word in words.values():
        if len(word.text) >= WORD_MIN_LETTERS:
            by_letters[letter_set(word.text)].append(word)
    roots = {}
    for text, root in words.items():
        if root.form not in ROOT_FORMS or not ROOT_MIN_LETTERS <= len(text) <= LONGEST_DRAWN_ROOT:
            continue
        letters = Counter(text)
        levels = sorted(
            word.level or 0
            for subset in letter_subsets(text)
            for word in by_letters.get(subset, ())
            if word.text != text and can_spell(letters, word.text)
        )
        if len(levels) >= ROOT_MIN_WORDS:
            roots[text] = max(root.level or 0, levels[ROOT_MIN_WORDS - 1])
    return roots


def load_english(dictionary: Dictionary) -> int:
    """Replaces the dictionary's words, and returns how many count."""
    flags = english_flags()
    learner = {text: word for text, word in learner_words().items() if not flags.get(text)}
    roots = root_levels(learner)
    flags = dict.fromkeys(learner, "") | flags
    dictionary.words.all().delete()
    insert_words(
        dictionary,
        ((learner.get(t) or Lexeme(t), flags[t], roots.get(t)) for t in sorted(flags)),
    )
    return sum(flag != "blocked" for flag in flags.values())
