"""Which of a list's entries and pictures a class is not shown, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.db import transaction

from dictionary import limits
from dictionary.blocked import blocked_in, builtin_blocked
from dictionary.lexicon import Lexicon
from dictionary.lists.pictures import picture_problem
from dictionary.material import Group, Item
from dictionary.models import Dictionary, WordRule
from dictionary.text import is_english, normalise
from dictionary.words.rules import RuleError, set_ruling

_MOST_NAMED = 20


def left_out(
    texts: Iterable[str], language: str = "en", teacher_ids: Iterable[int] = ()
) -> dict[str, str]:
    """The entries that games leave out, as typed, each with a sentence that says why."""
    return left_out_by(Lexicon(Dictionary.objects.for_list(language), teacher_ids), texts, language)


def left_out_by(lexicon: Lexicon, texts: Iterable[str], language: str) -> dict[str, str]:
    """As `left_out`, for a caller that has the dictionary open."""
    ruled_out = lexicon.blocked_by_rule
    blocked = lexicon.blocked if is_english(language) else ruled_out
    reasons = {}
    for text in texts:
        key = normalise(text)
        if key in ruled_out:
            reasons[text] = "A word rule of the school or a teacher blocks it."
        elif (word := blocked_in(key, blocked)) and not lexicon.allows(key[: limits.WORD_LENGTH]):
            whose = "the built-in list" if word in builtin_blocked() else "a word rule"
            what = "It" if word == key else f"The word “{word}” in it"
            reasons[text] = f"{what} is blocked by {whose}."
    return reasons


def allow_entry(text: str, language: str, owner_id: int | None) -> None:
    """Lets games use the entry, for a teacher's classes or with no owner for the school.

    It never makes a blocked word count in a game of spelling. Raises RuleError if the entry itself
    is blocked by a rule that is not the owner's.
    """
    dictionary, key = Dictionary.objects.for_list(language), normalise(text)
    with transaction.atomic():
        set_ruling(dictionary, owner_id, key[: limits.WORD_LENGTH], WordRule.Ruling.ALLOW)
        if left_out([text], language, [owner_id] if owner_id else []):
            raise RuleError(
                f"“{text}” was not allowed: a word rule blocks it or the word that it is a form of."
                " Undo that rule under Words, or ask the admin to."
            )


def screened(
    groups: Sequence[Group], language: str = "en", teacher_ids: Iterable[int] = ()
) -> tuple[list[Group], list[str]]:
    """Imported groups without the pictures that the editor would refuse, and warnings.

    The warnings name those pictures' entries, and the entries that are kept but not played.
    """
    items = [item for group in groups for item in group.items]
    problems = {picture: picture_problem(picture) for picture in {item.picture for item in items}}
    dropped = {item.text: problems[item.picture] for item in items if problems[item.picture]}
    unplayed = left_out((item.text for item in items), language, teacher_ids)

    def kept(item: Item) -> Item:
        return replace(item, picture="") if problems[item.picture] else item

    if dropped:
        groups = [replace(group, items=tuple(map(kept, group.items))) for group in groups]
    return list(groups), [
        *_named(dropped, "The picture of “{text}” was left out. {why}"),
        *_named(unplayed, "“{text}” is left out of games. {why} The list's page can allow it."),
    ]


def _named(reasons: dict[str, str], sentence: str) -> list[str]:
    named = [sentence.format(text=text, why=why) for text, why in reasons.items()]
    more = len(named) - _MOST_NAMED
    return named if more <= 0 else [*named[:_MOST_NAMED], f"The same goes for {more:,} more."]
