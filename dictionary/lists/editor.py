"""One page of a list, as the editor shows it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self
from urllib.parse import urlencode

from django.core.paginator import Page, Paginator
from django.db.models import Case, Count, Prefetch, Q, QuerySet, TextField, When
from django.db.models.functions import Cast
from django.urls import reverse

from dictionary.lists.access import whole_number
from dictionary.lists.checks import GROUP_SIZE, review
from dictionary.lists.edits import item_of
from dictionary.lists.offers import offers_for
from dictionary.lists.pictures import picture_problem
from dictionary.lists.revisions import entry_stamp
from dictionary.lists.search import matching_categories, search_text
from dictionary.material import Group, Item
from dictionary.models import Category, Entry, WordList
from dictionary.text import normalise

CATEGORIES_A_PAGE = 20
WORDS_A_CARD = 30
WORDS_A_PAGE = 100


@dataclass(frozen=True)
class Place:
    """Where in a list the teacher is: a page of a search, or of `only` one category."""

    q: str = ""
    page: int | None = None
    only: int | None = None

    @classmethod
    def of(cls, query: Mapping[str, Any]) -> Self:
        page, only = (whole_number(query.get(name, "")) for name in ("page", "only"))
        return cls(search_text(query.get("q", "")), page, only)

    @classmethod
    def showing(cls, category: Category) -> Self:
        earlier = Q(position__lt=category.position)
        earlier |= Q(position=category.position, pk__lt=category.pk)
        count = Category.objects.filter(earlier, word_list_id=category.word_list_id).count()
        return cls(page=count // CATEGORIES_A_PAGE + 1)

    def query(self, **more: object) -> str:
        page = self.page if self.page != 1 else None
        values = {"q": self.q, "page": page, "only": self.only, **more}
        return urlencode({name: value for name, value in values.items() if value})

    def url(self, word_list: WordList, **more: object) -> str:
        query = self.query(**more)
        return reverse("lists:detail", args=[word_list.pk]) + (f"?{query}" if query else "")


@dataclass(frozen=True)
class Row:
    entry: Entry
    offer: Item | None
    typo_of: str
    is_blocked: bool
    category_count: int
    is_match: bool

    @property
    def stamp(self) -> str:
        return entry_stamp(self.entry)

    @property
    def picture_problem(self) -> str:
        return picture_problem(self.entry.picture)


@dataclass(frozen=True)
class Card:
    category: Category
    word_count: int
    rows: list[Row]

    @property
    def words_short(self) -> int:
        return max(GROUP_SIZE - self.word_count, 0)


@dataclass(frozen=True)
class Sheet:
    place: Place
    page: Page[Any]
    cards: list[Card]

    @property
    def rows(self) -> list[Row]:
        return [row for card in self.cards for row in card.rows]

    @property
    def has_offers(self) -> bool:
        return any(row.offer for row in self.rows)

    @property
    def page_queries(self) -> dict[str, str]:
        number = self.page.number
        return {
            "previous": self.place.query(page=number - 1),
            "next": self.place.query(page=number + 1),
        }


def open_sheet(word_list: WordList, place: Place, teacher_id: int) -> Sheet:
    page: Page[Any]
    if place.only and (category := word_list.categories.filter(pk=place.only).first()):
        page = Paginator(category.entries.all(), WORDS_A_PAGE).get_page(place.page)
        shown = {category: list(page)}
    else:
        place = replace(place, only=None)
        categories = matching_categories(word_list.categories.all(), place.q)
        first_words = Prefetch("entries", _matches_first(place.q)[:WORDS_A_CARD], "first_words")
        paginator = Paginator(categories.prefetch_related(first_words), CATEGORIES_A_PAGE)
        page = paginator.get_page(place.page)
        shown = {each: vars(each)["first_words"] for each in page}
    return Sheet(
        replace(place, page=page.number), page, _cards(word_list, shown, place, teacher_id)
    )


def _matches_first(query: str) -> QuerySet[Entry]:
    if not (key := normalise(query)):
        return Entry.objects.all()
    rank = Case(When(key=key, then=0), When(key__contains=key, then=1), default=2)
    return Entry.objects.order_by(rank, "position", "id")


def _cards(
    word_list: WordList, shown: dict[Category, list[Entry]], place: Place, teacher_id: int
) -> list[Card]:
    groups = [Group(each.name, tuple(map(item_of, entries))) for each, entries in shown.items()]
    findings = review(groups, word_list.language, [teacher_id])
    blocked = set(map(normalise, findings.blocked))
    offers = offers_for(groups, word_list.language, [teacher_id])
    entries = Entry.objects.filter(category__word_list=word_list)
    sizes = _counts(entries.filter(category__in=list(shown)), "category_id")
    keys = {entry.key for each in shown.values() for entry in each}
    # The cast keeps SQLite from probing the index for every word in every category.
    spelt = entries.annotate(spelling=Cast("key", TextField()))
    uses = _counts(spelt.filter(spelling__in=keys), "spelling")
    query = normalise(place.q)

    def row(entry: Entry, offered: dict[str, Item]) -> Row:
        typo_of = findings.typos.get(entry.text, "")
        is_match = bool(query) and query in entry.key
        offer = offered.get(entry.text)
        return Row(entry, offer, typo_of, entry.key in blocked, uses.get(entry.key, 1), is_match)

    return [
        Card(category, sizes.get(category.pk, 0), [row(entry, offered) for entry in each])
        for (category, each), offered in zip(shown.items(), offers, strict=True)
    ]


def _counts(entries: QuerySet[Entry], field: str) -> dict[Any, int]:
    return dict(entries.order_by().values_list(field).annotate(Count("id")))
