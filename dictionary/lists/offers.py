"""Pictures and meanings from the built-in data, for a teacher to accept or change."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from django.db.models import Q

from dictionary.builtin.starters import starters
from dictionary.lexicon import Lexicon
from dictionary.lists.pictures import pictures_by_name
from dictionary.material import Group, Item, Lexeme
from dictionary.models import Dictionary
from dictionary.text import is_english, normalise

# For these forms the headword's meaning and picture will do as they are.
_SAME_THING = ("", "plural", "spelling")


@cache
def starter_senses() -> dict[str, dict[str, Item]]:
    """Each starter word, as it stands in each of its categories."""
    senses: dict[str, dict[str, Item]] = defaultdict(dict)
    for starter in starters():
        for group in starter.groups:
            for item in group.items:
                senses[normalise(item.text)][normalise(group.name)] = item
    return dict(senses)


def offers_for(
    groups: Sequence[Group], language: str, teacher_ids: Iterable[int]
) -> list[dict[str, Item]]:
    """For each group, by word as typed, an item that holds only what the word lacks."""
    if not is_english(language):
        return [{} for _ in groups]
    lexicon = Lexicon(Dictionary.objects.english(), teacher_ids)
    lexemes = lexicon.look_up(
        normalise(item.text) for group in groups for item in group.items if _has_blank(item)
    )
    rules = lexicon.dictionary.rules.filter(Q(owner=None) | Q(owner__in=lexicon.teacher_ids))
    reworded = set(rules.exclude(meaning="").values_list("text", flat=True))
    return [_group_offers(group, lexemes, lexicon.blocked, reworded) for group in groups]


def with_offers(groups: Sequence[Group], language: str, teacher_ids: Iterable[int]) -> list[Group]:
    return [
        replace(group, items=tuple(filled(item, offers.get(item.text)) for item in group.items))
        for group, offers in zip(groups, offers_for(groups, language, teacher_ids), strict=True)
    ]


def filled(item: Item, offer: Item | None) -> Item:
    if offer is None:
        return item
    picture, meaning = item.picture or offer.picture, item.meaning or offer.meaning
    return Item(item.text, picture, meaning, item.translation)


def _has_blank(item: Item) -> bool:
    return not (item.picture and item.meaning)


def _group_offers(
    group: Group, lexemes: dict[str, Lexeme], blocked: frozenset[str], reworded: set[str]
) -> dict[str, Item]:
    keys = [normalise(item.text) for item in group.items]
    # The starter category most like this one tells which "orange" or "bat" is meant.
    likeness = Counter(name for key in keys for name in starter_senses().get(key, ()))
    likeness[normalise(group.name)] += 2
    offers = {}
    for item, key in zip(group.items, keys, strict=True):
        if _has_blank(item) and key not in blocked:
            lexeme = lexemes.get(key) or Lexeme(key)
            picture, meaning = _details(lexeme, likeness, reworded)
            offer = Item(
                item.text, "" if item.picture else picture, "" if item.meaning else meaning
            )
            if offer.picture or offer.meaning:
                offers[item.text] = offer
    return offers


def _details(lexeme: Lexeme, likeness: Counter[str], reworded: set[str]) -> tuple[str, str]:
    is_same_thing = lexeme.form in _SAME_THING
    spellings = (lexeme.text, lexeme.base) if is_same_thing else (lexeme.text,)
    meaning = lexeme.meaning if is_same_thing else lexeme.explanation
    senses = next(filter(None, map(starter_senses().get, spellings)), {})
    if not senses:
        named = pictures_by_name()
        return next(filter(None, map(named.get, spellings)), ""), meaning
    best = max(senses, key=lambda name: likeness[name])
    is_sure = likeness[best] > 1 and reworded.isdisjoint(spellings)
    sense = senses[best]
    return sense.picture, sense.meaning if is_sure or not meaning else meaning
