"""The emoji that a teacher can choose: old enough for school devices to draw, and none rude."""

from collections import defaultdict
from functools import cache
from typing import Any

from dictionary.builtin.glossary import glossary
from dictionary.text import normalise

NEWEST_VERSION = 12.0
MOST_RESULTS = 60
_UNSUITABLE = {
    *("middle finger", "pile of poo", "face with symbols on mouth", "sweat droplets"),
    *("love hotel", "no one under eighteen", "kiss mark", "bikini", "briefs", "cigarette"),
    *("water pistol", "dagger", "bomb", "people with bunny ears", "men with bunny ears"),
    "women with bunny ears",
}


def _emoji() -> Any:
    import emoji  # late: its tables take memory that most processes need not spend

    return emoji


def _name(picture: str) -> str:
    return normalise(_emoji().EMOJI_DATA[picture]["en"].strip(":").replace("_", " "))


def _is_unsuitable(picture: str) -> bool:
    name = _name(picture)
    return name in _UNSUITABLE or name.startswith("middle finger")  # in any skin tone


def picture_problem(text: str) -> str:
    """Why the emoji in the text should not be shown to a class, or nothing."""
    for picture in _emoji().distinct_emoji_list(text) if text else ():
        if _is_unsuitable(picture):
            return "That picture is not suitable for a class."
        if _emoji().EMOJI_DATA[picture]["E"] > NEWEST_VERSION:
            return "That picture is too new for older school devices to draw."
    return ""


@cache
def picture_names() -> dict[str, str]:
    """Each picture on offer, with its name."""
    return {
        picture: _name(picture)
        for picture, data in _emoji().EMOJI_DATA.items()
        if data["status"] == _emoji().STATUS["fully_qualified"]
        and data["E"] <= NEWEST_VERSION
        and "skin_tone" not in data["en"]
        and not _is_unsuitable(picture)
    }


@cache
def pictures_by_name() -> dict[str, str]:
    """Kept for programs: each built-in word's first picture. See `dictionary.senses`."""
    pictures = {word: [s.picture for s in senses] for word, senses in glossary().senses.items()}
    return {word: next(filter(None, each)) for word, each in pictures.items() if any(each)}


@cache
def _search_terms() -> dict[str, list[str]]:
    """For each picture its name, the built-in words that it shows, and its other names."""
    words: dict[str, list[str]] = defaultdict(list)
    for word, senses in glossary().senses.items():
        for sense in senses:
            words[normalise(sense.picture)] += filter(None, (word, normalise(sense.topic)))
    return {
        picture: [
            name,
            *dict.fromkeys(words.get(normalise(picture), ())),
            *(
                a.strip(":").replace("_", " ")
                for a in _emoji().EMOJI_DATA[picture].get("alias", ())
            ),
        ]
        for picture, name in picture_names().items()
    }


def search_pictures(query: str) -> list[tuple[str, str]]:
    """(picture, name), best first: the whole term, then a whole word, then the start of one."""
    key = normalise(query) or "fruit"
    ranked = []
    for picture, terms in _search_terms().items():
        text = f" {' '.join(terms)} "
        if f" {key}" in text:
            rank = (key != terms[0], key not in terms, f" {key} " not in text, len(terms[0]))
            ranked.append((rank, picture, terms[0]))
    if not ranked and len(key) > 3 and key.endswith("s") and not key.endswith("ss"):
        return search_pictures(key[:-1])
    return [(picture, name) for _, picture, name in sorted(ranked)[:MOST_RESULTS]]
