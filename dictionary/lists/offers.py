"""Meanings, examples and pictures from the built-in data, for a teacher to accept or change."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from django.db.models import Q

from dictionary.builtin.starters import starters
from dictionary.lexicon import Lexicon
from dictionary.lists.fitness import left_out_by
from dictionary.material import Group, Item
from dictionary.models import Dictionary
from dictionary.senses import Sense, default_senses, senses_of
from dictionary.text import is_english, normalise

_OFFERED = ("meaning", "example", "picture")
_VAGUE = {"that", "with", "from", "which", "something"}


def offers_for(
    groups: Sequence[Group], language: str, teacher_ids: Iterable[int], list_name: str = ""
) -> list[dict[str, Item]]:
    """For each group, by word as typed, an item that holds only what the word lacks."""
    if not is_english(language):
        return [{} for _ in groups]
    lexicon = Lexicon(Dictionary.objects.english(), teacher_ids)
    reworded = _reworded(lexicon, groups)
    offers = []
    for group in groups:
        senses = default_senses([item.text for item in group.items], group.name, list_name)
        blocked = left_out_by(lexicon, senses, language)
        offered = (
            _offer(item, senses.get(item.text), reworded.get(normalise(item.text), ""))
            for item in group.items
            if item.text not in blocked
        )
        offers.append({offer.text: offer for offer in offered if offer != Item(offer.text)})
    return offers


def with_offers(
    groups: Sequence[Group], language: str, teacher_ids: Iterable[int], list_name: str = ""
) -> list[Group]:
    offered = offers_for(groups, language, teacher_ids, list_name)
    return [
        replace(group, items=tuple(filled(item, offers.get(item.text)) for item in group.items))
        for group, offers in zip(groups, offered, strict=True)
    ]


def filled(item: Item, offer: Item | None) -> Item:
    return item.filled_from(offer) if offer else item


@cache
def starter_senses() -> dict[str, dict[str, Item]]:
    """Each starter word in each of its categories. Kept for programs: see `dictionary.senses`."""
    senses: dict[str, dict[str, Item]] = defaultdict(dict)
    for starter in starters():
        for group in starter.groups:
            for item in group.items:
                senses[normalise(item.text)][normalise(group.name)] = item
    return dict(senses)


def _reworded(lexicon: Lexicon, groups: Sequence[Group]) -> dict[str, str]:
    """The meanings that the school's or the teachers' word rules give these words."""
    rules = lexicon.dictionary.rules.filter(Q(owner=None) | Q(owner__in=lexicon.teacher_ids))
    if not (texts := set(rules.exclude(meaning="").values_list("text", flat=True))):
        return {}
    lexemes = lexicon.look_up(normalise(item.text) for group in groups for item in group.items)
    return {
        key: lexeme.meaning if lexeme.form in ("", "plural", "spelling") else lexeme.explanation
        for key, lexeme in lexemes.items()
        if not texts.isdisjoint((key, lexeme.base))
    }


def _offer(item: Item, default: Sense | None, reworded: str) -> Item:
    sense = _sense_shown_by(item, default) if default else Sense("")
    picture = "" if item.photo else sense.picture
    details = Item(item.text, picture, reworded or sense.meaning, example=sense.example)
    has = {name: "" for name in _OFFERED if getattr(item, name)}
    return replace(details, **has)  # type: ignore[arg-type]  # all are text


def _sense_shown_by(item: Item, default: Sense) -> Sense:
    """What the word has already tells which "bat" is meant, better than its neighbours do."""
    if not (item.meaning or item.example or item.picture):
        return default
    words = _long_words(item.meaning)

    def likeness(sense: Sense) -> tuple[float, ...]:
        same = ["" != getattr(item, name) == getattr(sense, name) for name in _OFFERED]
        shared = len(words & _long_words(sense.meaning))
        return (*same, shared + 1.5 * (sense == default))

    return max(senses_of(item.text), key=likeness)


def _long_words(text: str) -> set[str]:
    words = {word.strip(".,;:()").removesuffix("s") for word in text.lower().split()}
    return {word for word in words if len(word) > 3} - _VAGUE
