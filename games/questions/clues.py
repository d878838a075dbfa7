"""Which clues a word has, and which words each of them fits."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from dictionary.material import Item
from dictionary.text import is_english, normalise
from games.questions import marking
from games.questions.masking import mask
from games.questions.words import Clue

_WORDS_IN_A_CLUE = 2  # "a ____" is none
_SOME_WORD = re.compile(r"[^\W_]")
_BETWEEN_PARTS = re.compile("[;,，、]")
_SILENT = re.compile(r"^k(?=n)|^p(?=[sn])|g(?=n)|gh|(?<=m)b$|l(?=[dfkm])|t(?=ch)|[^a-z]|[aeiouhwy]")
_SAME_SOUND = str.maketrans("ckqxzjd", "sssssgt")


@dataclass(slots=True, eq=False)
class Clued:
    item: Item
    clues: dict[Clue, str]  # each as it is shown; for a photo or a recording, its key
    other_form: str  # what the example had in its first gap, unless that is the word itself
    spellings: frozenset[str]
    traits: set[str]  # a word that shares one of these is no wrong choice
    language: str

    @property
    def sound(self) -> str:
        text = marking.key(self.item.text)
        return _sound(text) if is_english(self.language) else text


def for_player(item: Item, home_language: str, only_language: str) -> Item:
    """With her own translation alone. A list with one language shows it to everyone without one."""
    if not item.translations:
        return item
    hers = item.translation_in(home_language or only_language)
    if hers is None or not hers.language:
        return replace(item, translations=())
    return replace(item, translation="", translations=(hers,))


def only_language(items: list[Item]) -> str:
    named = {each.language for item in items for each in item.translations}
    return named.pop() if len(named) == 1 else ""


def clued(item: Item, language: str) -> Clued:
    clues = {}
    if picture := item.photo or (item.picture if item.picture != item.text else ""):
        clues[Clue.PICTURE] = picture
    translation = item.translations[0].text if item.translations else item.translation
    if translation and not mask(item.text, translation, language).hidden:
        clues[Clue.TRANSLATION] = translation
    meaning = mask(item.text, item.meaning, language)
    if meaning.text and (not meaning.hidden or meaning.words_left > _WORDS_IN_A_CLUE):
        clues[Clue.MEANING] = meaning.text
    example = mask(item.text, item.example, language)
    if example.hidden and _SOME_WORD.search(example.text):
        clues[Clue.EXAMPLE] = example.text
    if item.recording:
        clues[Clue.SOUND] = item.recording
    spellings = marking.spellings(item.text, language)
    # "large" is a right answer to "big; large", so each part of a meaning counts.
    parts = map(str.strip, _BETWEEN_PARTS.split(f"{item.meaning};{translation}"))
    traits = {*spellings, *map(marking.key, filter(None, parts))}
    traits.update(map(normalise, {*clues.values(), item.picture}))
    traits.discard("")
    form = next((text for text in example.hidden[:1] if marking.key(text) not in spellings), "")
    return Clued(item, clues, form, spellings, traits, language)


@lru_cache(maxsize=256)
def _sound(text: str) -> str:
    """Rough on purpose: words that only might sound alike are kept apart too."""
    consonants = _SILENT.sub("", text.replace("ph", "f")).translate(_SAME_SOUND)
    return re.sub(r"(.)\1+", r"\1", consonants)


def shape(text: str) -> str:
    """For "big cat", "b__ ___". A very short word would be half given away by its first letter."""
    word = marking.core(text)
    blanks = "".join(" " if char == " " else "_" for char in word)
    return word[0] + blanks[1:] if len(word) > 2 else blanks


def shown(word: Clued, clue: Clue) -> str:
    """What tells this word from others when that clue is given."""
    if clue is Clue.SHAPE:
        return shape(word.item.text).lower()
    return word.sound if clue is Clue.SOUND else word.clues.get(clue, "").lower().rstrip(".")
