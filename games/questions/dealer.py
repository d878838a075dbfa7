"""Builds every question that a game could ask of its words."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import islice
from random import Random

from dictionary.levels import Level
from dictionary.material import Item
from dictionary.text import normalise, plain_language
from games.engine import RefusalError, Source
from games.questions import clues, marking
from games.questions.clues import Clued
from games.questions.words import Clue, Prompt, Word

FEWEST_WORDS = 2
_CHOICES = 4
_SPARE_TILES = 2
_POOL = 24  # words of the list from which a short game draws its wrong choices
_ROOTS_FOR_STRANGERS = 3
_IN_WORDS = (Clue.MEANING, Clue.TRANSLATION, Clue.EXAMPLE)


def distinct_items(source: Source, fewest: int = FEWEST_WORDS) -> dict[str, Item]:
    """The list's words by their normalised text. One in two categories is asked once."""
    if source.material is None:
        raise RefusalError("no_list")
    items: dict[str, Item] = {}
    for item in source.material.items:
        items.setdefault(normalise(item.text), item)
    if len(items) < fewest:
        raise RefusalError("too_few")
    return items


def lacks_clues(item: Item) -> bool:
    """Nothing but its sound, if that, could ask for it."""
    return not (item.picture or item.photo or item.meaning or item.example or item.all_translations)


def check_clue(clue: str, items: Iterable[Item]) -> None:
    """Refuses a clue that no word has. A word that lacks one is asked by its others."""
    has = {
        Clue.PICTURE: lambda item: item.picture or item.photo,
        Clue.TRANSLATION: lambda item: item.all_translations,
        Clue.MEANING: lambda item: item.meaning,
        Clue.EXAMPLE: lambda item: item.example,
    }
    if clue in has and not any(map(has[Clue(clue)], items)):
        raise RefusalError("no_clue", clue=clue)


class Dealer:
    def __init__(
        self, source: Source, chosen: Sequence[Item], level: int, rng: Random, by_ear: bool
    ) -> None:
        assert source.material
        self._source, self._level, self._rng, self._by_ear = source, level, rng, by_ear
        self.title, self.language = source.material.name, source.material.language
        items = list(chosen)
        if len(items) < _POOL:
            texts = {normalise(item.text) for item in items}
            others = (item for item in source.material.items if normalise(item.text) not in texts)
            items += islice(others, _POOL - len(items))
        only = clues.only_language(items)
        self._pool = [
            clues.clued(clues.for_player(item, source.home_language, only), self.language)
            for item in items
        ]
        self.words = self._pool[: len(chosen)]
        self._fitting: dict[Clue, dict[Clued, list[Clued]]] = {}

    def prompt(self, word: Clued, wanted: Sequence[Clue]) -> Prompt:
        """Those clues, and as many more as it takes to tell the word from the list's others."""
        shown = list(wanted)
        rivals = self._rivals(word, shown) if shown else []
        for extra in (*word.clues, Clue.SHAPE) if rivals else ():
            if rivals and extra not in shown:
                value = clues.shown(word, extra)
                left = [rival for rival in rivals if clues.shown(rival, extra) == value]
                shown += [extra] if len(left) < len(rivals) else []
                rivals = left
        # The test of sound is too rough to make another word right.
        also = [rival.item.text for rival in rivals] if rivals and Clue.SOUND not in shown else []
        if word.other_form and Clue.EXAMPLE in shown:
            also.append(word.other_form)
        return Prompt(tuple(shown), tuple(also)) if also else _plain_prompt(*shown)

    def _rivals(self, word: Clued, shown: list[Clue]) -> list[Clued]:
        first, *more = shown
        if first not in self._fitting:
            alike: dict[str, list[Clued]] = defaultdict(list)
            for each in self._pool:
                alike[clues.shown(each, first)].append(each)
            self._fitting[first] = {each: group for group in alike.values() for each in group}
        if len(fitting := self._fitting[first][word]) == 1:
            return []
        return [
            rival
            for rival in fitting
            if rival is not word
            and all(clues.shown(rival, clue) == clues.shown(word, clue) for clue in more)
        ]

    def choices(self, word: Clued, last_resort: frozenset[str] = frozenset()) -> tuple[str, ...]:
        """The word and up to three wrong ones, in an order that says nothing."""
        by_ear = self._by_ear or list(word.clues) in ([], [Clue.SOUND])
        chosen, taken = [word.item.text], set(word.spellings)
        for other in self._candidates(last_resort):
            fits_too = not word.traits.isdisjoint(other.traits) or (
                by_ear and other.sound == word.sound
            )
            if not fits_too and taken.isdisjoint(other.spellings):
                chosen.append(other.item.text)
                taken |= other.spellings
                if len(chosen) == _CHOICES:
                    break
        return tuple(self._shuffled(chosen)) if len(chosen) > 1 else ()

    def _shuffled(self, texts: list[str]) -> list[str]:
        """In a third of `shuffle`'s time."""
        random = self._rng.random
        return sorted(texts, key=lambda _: random())

    def _candidates(self, last_resort: frozenset[str]) -> Iterator[Clued]:
        """The game's words first: one that she has not been shown is too easy to rule out."""
        usual = self.words[:]
        while usual:
            other = usual.pop(int(self._rng.random() * len(usual)))
            if other.item.text not in last_resort:
                yield other
        rest = self._pool[len(self.words) :]
        rest += [word for word in self.words if word.item.text in last_resort]
        yield from self._rng.sample(rest, len(rest))
        yield from self._rng.sample(self._strangers, len(self._strangers))

    @cached_property
    def _strangers(self) -> list[Clued]:
        """Words of her level for a short list, less any that one of its meanings might fit."""
        words = self._source.words
        if plain_language(words.language) != plain_language(self.language):
            return []
        level = self._level or Level.values[0]
        roots = islice(words.draw_roots(level, self._rng), _ROOTS_FOR_STRANGERS)
        found = {
            word.text: word
            for root in roots
            for word in words.sub_words(root)
            if len(word.text) > 3 and not word.quiet and not word.form
            if not words.has_levels or (word.level or level + 1) <= level
        }
        ours = {marking.key(word.item.text) for word in self._pool}
        used = set(re.findall(r"\w+", " ".join(word.item.meaning for word in self._pool).lower()))
        return [
            clues.clued(Item(text, meaning=word.meaning), self.language)
            for text, word in islice(found.items(), _POOL)
            if text not in used and ours.isdisjoint(re.findall(r"\w+", word.meaning))
        ]

    def tiles(self, word: Clued) -> tuple[str, ...]:
        """A word's letters or a phrase's words, shuffled with a few that do not belong."""
        text = marking.core(word.item.text)
        pieces = text.split() if " " in text else _letters(text)
        spares, own, random = self._spares[" " in text], text.lower(), self._rng.random
        wrong: list[str] = []
        for _ in range(3 * _SPARE_TILES):
            spare = spares[int(random() * len(spares))]
            if spare not in own and spare not in wrong:
                wrong.append(spare)
                if len(wrong) == _SPARE_TILES:
                    break
        tiles = self._shuffled(pieces + wrong)
        return tuple(reversed(tiles) if tiles[: len(pieces)] == pieces else tiles)

    @cached_property
    def _spares(self) -> tuple[list[str], list[str]]:
        """The list's own letters and words, so that a spare tile is in the right script."""
        words = " ".join(marking.core(each.item.text) for each in self._pool).lower().split()
        return _letters("".join(words)), words

    @staticmethod
    def finished(
        word: Clued,
        prompts: Iterable[Prompt],
        choices: tuple[str, ...],
        tiles: tuple[str, ...] = (),
        number: int = 0,
    ) -> Word:
        meaning = word.clues.get(Clue.MEANING, "")
        return Word(
            item=word.item,
            prompts=tuple(prompts),
            meaning="" if meaning == word.item.meaning else meaning,
            gap=word.clues.get(Clue.EXAMPLE, ""),
            choices=choices,
            tiles=tiles,
            spare=tuple(filter(word.clues.__contains__, _IN_WORDS))[:1],
            number=number,
        )


@cache
def _plain_prompt(*shown: Clue) -> Prompt:
    return Prompt(shown)


def _letters(word: str) -> list[str]:
    """A combining mark stays on its letter."""
    if word.isascii():
        return list(word)
    letters: list[str] = []
    for char in word:
        if letters and (unicodedata.category(char)[0] == "M" or char in "\u200c\u200d"):
            letters[-1] += char
        else:
            letters.append(char)
    return letters
