"""Finding lists and categories by a name or a word in them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from dictionary import limits
from dictionary.models import Category, Entry, WordList
from dictionary.text import normalise, tidy

MOST_MATCHES_SHOWN = 3


@dataclass(frozen=True)
class Summary:
    word_list: WordList
    matches: list[str]  # the first categories in which the search found something
    categories: int = 0
    words: int = 0


def search_text(text: str) -> str:
    return tidy(text[: limits.NAME_LENGTH])


def matching_categories(categories: QuerySet[Category], query: str) -> QuerySet[Category]:
    if not (key := normalise(query)):
        return categories
    has_word = Exists(Entry.objects.filter(category=OuterRef("pk"), key__contains=key))
    return categories.filter(Q(key__contains=key) | has_word)


def find_lists(
    lists: QuerySet[WordList], query: str
) -> tuple[list[WordList], dict[int, list[str]]]:
    """The lists that match, and for each list's id its matching categories."""
    if not (key := normalise(query)):
        return list(lists), {}
    matches = defaultdict(list)
    categories = matching_categories(Category.objects.filter(word_list__in=lists), query)
    for list_id, name in categories.values_list("word_list_id", "name"):
        matches[list_id].append(name)
    # Names are compared here because SQLite ignores the case of ASCII letters only.
    return [each for each in lists if each.pk in matches or key in normalise(each.name)], matches


def summarise(lists: Sequence[WordList], matches: dict[int, list[str]]) -> list[Summary]:
    rows = Category.objects.filter(word_list__in=lists).values_list("word_list_id")
    rows = rows.annotate(Count("id", distinct=True), Count("entries")).order_by()
    counts = {row[0]: row[1:] for row in rows}
    return [
        Summary(each, matches.get(each.pk, [])[:MOST_MATCHES_SHOWN], *counts.get(each.pk, ()))
        for each in lists
    ]
