"""Taking a fresh copy of an assignment's list, with a shared board changed as little as can be."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any

from classroom.accounts.models import User
from classroom.assignments.models import Assignment
from dictionary.material import Material
from dictionary.models import WordList
from dictionary.snapshots import material_of
from dictionary.text import normalise
from games import codec
from games.dealing import DealError, deal, deal_activity, material_in, source_for
from games.engine import Source
from games.models import Activity

# A category that was not dealt can hold as many of the board's words as one that was.
CONNECTIONS_DEALS = 8


def source_list(assignment: Assignment, teacher: User) -> WordList | None:
    """The list that it was copied from, while any of the class's teachers can still use it."""
    lists = WordList.objects.filter(pk=assignment.word_list_id or 0)
    theirs = lists.live().filter(owner__in=assignment.teacher_ids())
    return (lists.usable_by(teacher) | theirs).first()


def is_out_of_date(assignment: Assignment, word_list: WordList) -> bool:
    return material_in(assignment.activity) != material_of(word_list)


def refresh(assignment: Assignment, word_list: WordList) -> None:
    """Games already dealt keep their puzzles. Raises DealError, and then changes nothing."""
    activity, material = assignment.activity, material_of(word_list)
    source = source_for(activity.options, material, assignment.teacher_ids())
    puzzle = None
    if assignment.same_board and activity.kind in _KEEPERS:
        with suppress(DealError):
            puzzle = _KEEPERS[activity.kind](deal_activity(activity, ()), Edit(activity, source))
    puzzle = puzzle or deal(activity.kind, activity.options, source)
    Activity.objects.filter(pk=activity.pk).update(
        version=codec.VERSION,
        material=codec.encode(material),
        **({"puzzle": codec.encode(puzzle)} if assignment.same_board else {}),
    )


def _keys(material: Material | None) -> set[str]:
    return {normalise(item.text) for item in material.items} if material else set()


@dataclass(frozen=True)
class Edit:
    activity: Activity  # still with the old copy
    source: Source  # with the new one

    def successors(self, words: Sequence[str]) -> list[str]:
        """Each word's key now: its own, or the added word that it was corrected to, or nothing."""
        now = _keys(self.source.material)
        added = sorted(now - _keys(material_in(self.activity)))
        keys = map(normalise, words)
        return [key if key in now else "".join(get_close_matches(key, added, 1)) for key in keys]

    def deal(self, focus: Sequence[str] = (), **options: Any) -> Any:
        source = replace(self.source, focus=frozenset(focus))
        return deal(self.activity.kind, self.activity.options | options, source)


def _arrangement(wanted: Sequence[Hashable], dealt: Sequence[Hashable]) -> list[int]:
    """For each place, the dealt thing to put there: the one wanted, or else one left over."""
    unplaced = defaultdict(list)
    for index, key in enumerate(dealt):
        unplaced[key].append(index)
    kept = [unplaced[key].pop() if unplaced[key] else None for key in wanted]
    spare = [index for indexes in unplaced.values() for index in indexes]
    return [spare.pop() if index is None else index for index in kept]


def _connections(old: Any, edit: Edit) -> Any:
    wanted = edit.successors([tile.item.text for tile in old.tiles])

    def keys(puzzle: Any) -> list[str]:
        return [normalise(tile.item.text) for tile in puzzle.tiles]

    def likeness(puzzle: Any) -> tuple[int, int]:
        return len({*keys(puzzle)} & {*wanted}), len({*puzzle.groups} & {*old.groups})

    new = max((edit.deal(wanted) for _ in range(CONNECTIONS_DEALS)), key=likeness)
    order = _arrangement(wanted, keys(new))
    # Each group keeps its number, and with it its colour and its turn among the hints.
    were: dict[int, Counter[int]] = defaultdict(Counter)
    for tile, index in zip(old.tiles, order, strict=True):
        were[new.tiles[index].group][tile.group] += 1
    numbers = range(len(new.groups))
    groups = _arrangement(numbers, [were[group].most_common(1)[0][0] for group in numbers])
    return replace(
        new,
        groups=tuple(new.groups[group] for group in groups),
        tiles=tuple(replace(new.tiles[i], group=groups.index(new.tiles[i].group)) for i in order),
        other_categories=tuple(
            tuple(sorted(map(order.index, places))) for places in new.other_categories
        ),
    )


def _memory(old: Any, edit: Edit) -> Any:
    if not old.words:
        return old
    words = edit.successors(old.words)
    new = edit.deal(words, mode=old.variant, pairs=len(words))
    order = _arrangement(
        [(words[card.pair], card.shows) for card in old.cards],
        [(normalise(new.words[card.pair]), card.shows) for card in new.cards],
    )
    return replace(new, cards=tuple(new.cards[index] for index in order))


def _makewords(old: Any, edit: Edit) -> Any:
    root = edit.activity.options.get("root") or edit.successors([old.root])[0]
    new = edit.deal(root=root)
    return replace(old, root_meaning=new.root_meaning) if new.root == old.root else new


_KEEPERS: dict[str, Callable[[Any, Edit], Any]] = {
    "connections": _connections,
    "memory": _memory,
    "makewords": _makewords,
}
