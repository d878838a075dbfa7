"""Chooses pairs so that two cards that look the same are never in different pairs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import tee
from random import Random
from typing import NamedTuple

from dictionary.material import Item, Material
from dictionary.paths import FIXTURES
from dictionary.text import normalise
from games.engine import RefusalError, Source
from games.memory import faces
from games.memory.rules import TWO_PLAYERS, WHOLE_LIST, Card, Options, Puzzle

SIZES = (4, 6, 8, 18, 32, 50)  # those that fill a neat grid
FEWEST_PAIRS = 2
MOST_OF_A_LIST = 12  # when the whole list is asked for
USUAL_SIZE = 8
EMOJI = "emoji"
# What a word is paired with. "word" pairs it with itself, which any list can do.
LIST_MODES = ("picture", "meaning", "translation", "word")

# A child would call each of these couples by one name. Skin tones make no new picture either.
_SAME_PICTURE = str.maketrans(
    "🐵🐶🐱🐮🐷🐭🐰🐯🐴🐔🐳🐪🐲🍏🐤🐥🌍🌎", "🐒🐕🐈🐄🐖🐁🐇🐅🐎🐓🐋🐫🐉🍎🐣🐣🌏🌏", "🏻🏼🏽🏾🏿"
)


class Pair(NamedTuple):
    first: str
    second: str
    looks: frozenset[str]
    item: Item | None = None
    card: Card | None = None  # the second


def _looks(*shown: str) -> frozenset[str]:
    return frozenset(normalise(face).translate(_SAME_PICTURE) for face in shown)


@cache
def emoji_pairs() -> tuple[Pair, ...]:
    pictures = (FIXTURES / "memory-emoji.txt").read_text(encoding="utf-8").split()
    return tuple(Pair(picture, picture, _looks(picture)) for picture in pictures)


def _pairs_of(items: Iterable[Item], mode: str, language: str) -> Iterator[Pair]:
    for item in items:
        if card := faces.partner(item, mode, language):
            yield Pair(item.text, card.face, _looks(item.text, card.photo or card.face), item, card)


def _distinct(pairs: Iterable[Pair], most: int) -> list[Pair]:
    chosen: list[Pair] = []
    used: set[str] = set()
    for pair in pairs:
        if used.isdisjoint(pair.looks):
            chosen.append(pair)
            used |= pair.looks
            if len(chosen) == most:
                break
    return chosen


def _fullest(among: Iterable[Pair]) -> list[Pair]:
    """Taking the pairs with the fewest look-alikes first fits the most on a board."""
    pairs = list(among)
    uses = Counter(look for pair in pairs for look in pair.looks)
    by_rivals = sorted(pairs, key=lambda pair: sum(uses[look] - 1 for look in pair.looks))
    return _distinct(by_rivals, max(SIZES))


def capacity(material: Material, mode: str, language: str | None = None) -> int:
    """How many pairs the list can fill, counted as far as the largest size."""
    if language is None:
        language = next(iter(faces.languages_of(material)), "")
    pairs, again = tee(_pairs_of(material.items, mode, language))
    quick = _distinct(pairs, max(SIZES))
    return len(quick if len(quick) == max(SIZES) else _fullest(again))


def translation_language(source: Source, chosen: str = "") -> str:
    """The one chosen, else the player's if the list has it, else the list's fullest."""
    items = source.material.items if source.material else []
    for wanted in filter(None, (chosen, source.home_language)):
        if any(item.translation_in(wanted) for item in items):
            return wanted
    return next(iter(faces.languages_of(source.material)), "") if source.material else ""


def deal(options: Options, source: Source, rng: Random) -> Puzzle:
    material, shared = source.material, TWO_PLAYERS * (options.players == 2)
    if material is None and options.mode not in ("", EMOJI):
        raise RefusalError("no_list")
    if material is None or options.mode == EMOJI:
        pictures = rng.sample(emoji_pairs(), _number(options) or USUAL_SIZE)
        return Puzzle(_cards(pictures, rng), EMOJI + shared, public=options.public)
    language = translation_language(source, options.translated_into)
    mode, size = _mode_and_size(options, source, material, language)
    items = [item for item in material.items if faces.partner(item, mode, language)]
    rng.shuffle(items)
    if source.focus:
        items.sort(key=lambda item: normalise(item.text) not in source.focus)
    chosen = _distinct(_pairs_of(items, mode, language), size)
    if len(chosen) < size:
        chosen = rng.sample(_fullest(_pairs_of(material.items, mode, language)), size)
    return Puzzle(
        cards=_cards(chosen, rng),
        variant=mode + shared,
        words=tuple(pair.first for pair in chosen),
        title=material.name,
        language=material.language,
        public=options.public,
        most_pairs=capacity(material, mode, language),
        items=tuple(pair.item for pair in chosen if pair.item),
        keeps_language=bool(options.translated_into),
    )


def _number(options: Options) -> int:
    return options.pairs if isinstance(options.pairs, int) else 0


def _mode_and_size(
    options: Options, source: Source, material: Material, language: str
) -> tuple[str, int]:
    modes = [options.mode] if options.mode else list(LIST_MODES)
    is_foreign = faces.has_home_language(source.home_language, material.language)
    if is_foreign and not options.mode and language not in ("", source.home_language):
        modes.remove("translation")  # she could not read them

    @cache
    def has(mode: str) -> int:
        return capacity(material, mode, language)

    if options.pairs != WHOLE_LIST:
        for mode in modes:
            if has(mode) >= (_number(options) or min(SIZES)):
                usual = (size for size in SIZES if size <= min(has(mode), USUAL_SIZE))
                return mode, _number(options) or max(usual)
        if options.pairs:
            raise RefusalError("too_few", mode=mode, has=has(mode), wanted=options.pairs)
    if not options.mode and any(has(mode) for mode in modes[:-1]):
        modes.insert(-1, faces.MIXED)  # a clue for some words is better than for none
    whole = min(has(modes[-1]), MOST_OF_A_LIST)
    if whole < FEWEST_PAIRS:
        raise RefusalError("too_few", mode=modes[-1], has=whole, wanted=FEWEST_PAIRS)
    return next(mode for mode in modes if has(mode) >= whole), whole


def _cards(pairs: list[Pair], rng: Random) -> tuple[Card, ...]:
    cards = [
        Card(at, pair.first, "word" if pair.item else "picture") for at, pair in enumerate(pairs)
    ]
    cards += [replace(pair.card or Card(0, pair.second), pair=at) for at, pair in enumerate(pairs)]
    rng.shuffle(cards)
    return tuple(cards)
