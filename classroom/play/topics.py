"""Lists as picture cards, and the game that one tap on a card starts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import OuterRef, Q, QuerySet, Subquery

from classroom.accounts.models import User
from classroom.classes.access import level_of, teacher_ids_of
from dictionary.builtin.starters import UNIT, mix_slug, unit_pictures
from dictionary.levels import Level
from dictionary.models import Entry, WordList
from dictionary.prepared import prepared
from games.kinds import GameKind, Purpose
from games.registry import GAMES

NEWEST_SHOWN = 6
_RECENT_GAMES = 20


@dataclass(frozen=True, slots=True)
class Topic:
    pk: int
    name: str
    level: int | None
    starter: str
    emoji: str  # of a list that has no drawing

    @property
    def drawing(self) -> str:
        """Its id in static/art.svg."""
        is_mix = self.level is not None and self.starter == mix_slug(self.level)
        return "everything" if is_mix else "list" if self.is_unit else self.starter or "list"

    @property
    def is_unit(self) -> bool:
        return self.starter.startswith(UNIT)


@dataclass(frozen=True, slots=True)
class Shelves:
    newest: list[Topic]  # of the school's own
    hers: list[Topic]  # the starter lists of her level
    older: list[Topic]
    other_levels: list[tuple[str, list[Topic]]]


def topics_in(lists: QuerySet[WordList]) -> list[Topic]:
    return _topics(_columns(lists))


def _columns(lists: QuerySet[WordList]) -> QuerySet[WordList, Any]:
    pictured = Entry.objects.filter(category__word_list=OuterRef("pk")).exclude(picture="")
    rows = lists.annotate(emoji=Subquery(pictured.order_by().values("picture")[:1])).order_by("pk")
    return rows.values_list("pk", "name", "level", "starter", "emoji")


def _topics(rows: Iterable[Any]) -> list[Topic]:
    return [
        Topic(pk, name, level, slug, unit_pictures().get(slug, "") if slug else emoji or "")
        for pk, name, level, slug, emoji in rows
    ]


def first_shelves(student: User) -> Shelves:
    """Without the starter lists of other levels."""
    level = Level(level_of(student))
    return _shelves(_topics(_for_level(teacher_ids_of(student), level)), level)


@prepared
def _for_level(teachers: list[int], level: Level) -> QuerySet[WordList, Any]:
    lists = WordList.objects.for_students_of(teachers)
    return _columns(lists.filter(Q(starter="") | Q(level=level)))


def shelves_of(lists: QuerySet[WordList], level: int) -> Shelves:
    return _shelves(topics_in(lists), level)


def _shelves(topics: list[Topic], level: int) -> Shelves:
    own = [topic for topic in reversed(topics) if not (topic.starter and topic.level)]
    starters = [topic for topic in topics if topic.starter]
    starters.sort(key=lambda topic: (topic.is_unit, topic.drawing == "everything"))
    # Ready units are tucked away at every level, or they would crowd her shelf.
    hers = [topic for topic in starters if topic.level == level and not topic.is_unit]
    rest = {each: [t for t in starters if t.level == each and t not in hers] for each in Level}
    others = [(str(each.label), its) for each, its in rest.items() if its]
    return Shelves(own[:NEWEST_SHOWN], hers, own[NEWEST_SHOWN:], others)


def kinds_in_order() -> list[GameKind]:
    """Teaching, then practice, then checking."""
    return sorted(GAMES.values(), key=lambda kind: kind.purpose.value)


def kinds_to_try(player: User | None, word_list: WordList) -> Iterator[GameKind]:
    """Each tap on a topic brings its next game, beginning with the one that teaches."""
    kinds = [kind for kind in kinds_in_order() if kind.purpose is not Purpose.CHECK]
    names, start = [kind.kind for kind in kinds], 0
    if player is not None:
        recent = player.games.order_by("-started_at").values_list("kind", "options")[:_RECENT_GAMES]
        hers = (kind for kind, options in recent if options.get("list") == word_list.pk)
        start = next((names.index(kind) + 1 for kind in hers if kind in names), 0)
    yield from kinds[start:] + kinds[:start]
