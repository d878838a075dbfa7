"""Takes a word, and every form of it, out of a sentence."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from dictionary.builtin.glossary import glossary
from dictionary.text import is_english, normalise
from games.questions.marking import spellings

GAP = "____"

# Letters, with the combining marks of accents, Hebrew, Arabic and the scripts of India.
_LETTER = "[\\w\u0300-\u036f\u0591-\u05c7\u064b-\u0652\u0900-\u0963\u0970-\u0dff]"
_TOKEN = re.compile(f"{_LETTER}+(?:['’]{_LETTER}+)*")
_ASCII_TOKEN = re.compile(r"\w+(?:'\w+)*", re.ASCII)  # the same, and quicker
# Thai, Lao, Burmese, Khmer, Japanese and Chinese put no spaces between words. Korean joins endings.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7af]")
_ENDINGS = ("s", "es", "ed", "ing", "er", "est", "y", "ly", "'s")
_REACH = 4  # words from a verb to its particle, as in "give the red ball back"
_PART_OF_OTHERS = 4  # "ball" is given away by "football"; "art" is not by "start"


class Masked(NamedTuple):
    text: str
    hidden: tuple[str, ...] = ()  # as the sentence had them

    @property
    def words_left(self) -> int:
        return len(_TOKEN.findall(self.text.replace(GAP, " ")))


def mask(text: str, sentence: str, language: str) -> Masked:
    hidden: list[str] = []
    ways, english = _longest_first(text, language)
    for spelling, parts in ways if sentence else ():
        if not parts:
            found = re.finditer(re.escape(spelling), sentence, re.IGNORECASE)
            spans = [[each.span()] for each in found]
        elif not (spans := _spans(parts, sentence, english)):
            continue
        hidden += [" ".join([sentence[start:end] for start, end in span]) for span in spans]
        for start, end in sorted(chain(*spans), reverse=True):
            sentence = sentence[:start] + GAP + sentence[end:]
    return Masked(sentence, tuple(hidden))


@lru_cache(maxsize=16)  # a word is taken out of its translation, meaning and example in turn
def _longest_first(text: str, language: str) -> tuple[list[tuple[str, list[str]]], bool]:
    """Each spelling with its words, or with none in a script that has no spaces."""
    ways = sorted(spellings(text, language), key=lambda each: (-len(each), each))
    parts = ([] if _UNSPACED.search(each) else _words_in(each) for each in ways)
    return list(zip(ways, parts, strict=True)), is_english(language)


def _words_in(text: str) -> list[str]:
    """Without accents: "hábitat" gives "habitat" away."""
    if text.isascii():
        text = text.lower()
        return text.split() if text.replace(" ", "").isalnum() else _ASCII_TOKEN.findall(text)
    parts = (unicodedata.normalize("NFD", normalise(word)) for word in _TOKEN.findall(text))
    return [re.sub("[\u0300-\u036f\u064b-\u0652]", "", part) or part for part in parts]


def _spans(parts: list[str], sentence: str, english: bool) -> list[list[tuple[int, int]]]:
    """Where the sentence has the word. A phrasal verb may be in two places at once."""
    words = _words_in(sentence)
    if not (firsts := _places(parts[0], words, english, alone=len(parts) == 1)):
        return []
    pattern = _ASCII_TOKEN if sentence.isascii() else _TOKEN
    tokens = list(map(re.Match.span, pattern.finditer(sentence)))
    if len(parts) == 1:
        return [[tokens[at]] for at in sorted(firsts)]
    places = [firsts, *(_places(part, words, english, alone=False) for part in parts[1:])]
    spans, free = [], 0
    for first in sorted(places[0]):
        last = first + len(parts) - 1
        if first < free:
            continue
        if all(first + offset in found for offset, found in enumerate(places)):
            spans.append([(tokens[first][0], tokens[last][1])])
            free = last + 1
        elif len(parts) == 2 and (later := places[1] & {*range(last, last + _REACH)}):
            spans.append([tokens[first], tokens[min(later)]])
            free = min(later) + 1
    return spans


def _places(word: str, words: list[str], english: bool, alone: bool) -> set[int]:
    inside = alone and len(word) >= _PART_OF_OTHERS - (not english)
    if not english:
        stem = word[:-1] if len(word) > _PART_OF_OTHERS else word
        return {at for at, each in enumerate(words) if each == word or (inside and stem in each)}
    headword = _headwords().get
    family, start = (word, headword(word, word)), word[:3] if len(word) > 3 else word[:2]
    if start not in " ".join(words) and {*words, *map(headword, words)}.isdisjoint(family):
        return set()  # as for most meanings, and quicker
    return {
        at
        for at, each in enumerate(words)
        if each in family
        or headword(each) in family
        or (start in each and ((inside and word in each) or _one_grows_from_other(word, each)))
    }


@cache
def _headwords() -> dict[str, str]:
    return {text: form.headword for text, form in glossary().forms.items()}


def _one_grows_from_other(word: str, other: str) -> bool:
    """By a regular ending, for the words whose forms are not listed."""
    short, long = sorted((word, other), key=len)
    if len(short) < _PART_OF_OTHERS - (short is word) or not long.startswith(short[:-1]):
        return False
    stems = (short, short.removesuffix("e"), short + short[-1], re.sub("y$", "i", short))
    return any(long.startswith(stem) and long[len(stem) :] in _ENDINGS for stem in stems)
