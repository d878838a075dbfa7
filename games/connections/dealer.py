"""Finds a fair board: different tiles, none of which the list puts in another dealt group."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from dictionary.material import THEME, Group, Item
from dictionary.text import normalise
from games.connections.rules import FEWEST_GROUPS, SIZE, Options, Puzzle, Tile
from games.engine import RefusalError, Source

# Twelve categories make 781 combinations of two to four, so up to there the search is complete.
STEPS_FOR_A_START = 800
STEPS_IN_ALL = 20_000


@dataclass(frozen=True)
class Candidate:
    name: str
    items: dict[str, Item]
    labels: frozenset[str]
    shared: int  # a bit for each of its words that some other category holds too
    theme: str = ""

    def spare_words(self, others: int) -> int:
        return len(self.items) - (self.shared & others).bit_count()


def deal(options: Options, source: Source, rng: Random) -> Puzzle:
    if source.material is None:
        raise RefusalError("no_list")
    everything = _candidates(source.material.groups)
    candidates = _full(everything)
    most, fewest = options.groups or SIZE, options.groups or FEWEST_GROUPS
    if len(candidates) < fewest:
        raise _too_few(everything, most - len(candidates), options.groups)
    rng.shuffle(candidates)
    _put_best_first(candidates, source.focus)
    sizes = range(min(most, len(candidates)), fewest - 1, -1)
    chosen = next(filter(None, (_search(candidates, size) for size in sizes)), None)
    if chosen is None:
        raise _unfair(candidates, fewest)
    keyed = [
        (key, Tile(candidate.items[key], group))
        for group, candidate in enumerate(chosen)
        for key in _pick(candidate, chosen, source.focus, rng)
    ]
    rng.shuffle(keyed)
    return Puzzle(
        title=source.material.name,
        language=source.material.language,
        groups=tuple(candidate.name for candidate in chosen),
        tiles=tuple(tile for _, tile in keyed),
        other_categories=_other_categories(candidates, keyed),
        mistake_limit=options.mistake_limit,
        no_hints=options.no_hints,
        public=options.public,
        pictures=options.pictures and any(t.item.picture or t.item.photo for _, t in keyed),
    )


def words_practised(source: Source) -> int:
    """The words of every category that is large enough to be dealt."""
    groups = source.material.groups if source.material else ()
    keyed = ({normalise(item.text) for item in group.items} for group in groups)
    return len({key for keys in keyed if len(keys) >= SIZE for key in keys})


def _full(candidates: list[Candidate]) -> list[Candidate]:
    return [candidate for candidate in candidates if len(candidate.items) >= SIZE]


def _put_best_first(candidates: list[Candidate], focus: frozenset[str]) -> None:
    """Those with focus words, then those of one theme: fruit beside numbers is no puzzle."""
    sizes = Counter(candidate.theme for candidate in candidates)
    candidates.sort(key=lambda each: (-len(focus & each.items.keys()), sizes[each.theme] < SIZE))
    theme = candidates[0].theme
    candidates.sort(key=lambda each: (-len(focus & each.items.keys()), each.theme != theme))


def _candidates(groups: tuple[Group, ...]) -> list[Candidate]:
    keyed = [{normalise(item.text): item for item in group.items} for group in groups]
    homes = Counter(key for items in keyed for key in items)
    bits = {key: bit for bit, key in enumerate(key for key, count in homes.items() if count > 1)}
    return [
        Candidate(
            group.name,
            items,
            frozenset(normalise(label) for label in group.apart if not label.startswith(THEME)),
            sum(1 << bits[key] for key in items if key in bits),
            next((label for label in group.apart if label.startswith(THEME)), ""),
        )
        for group, items in zip(groups, keyed, strict=True)
    ]


def _fair(chosen: list[Candidate]) -> bool:
    """Whether the last one may join the others, which are fair among themselves."""
    if any(not chosen[-1].labels.isdisjoint(other.labels) for other in chosen[:-1]):
        return False
    seen = clashing = 0
    for candidate in chosen:
        clashing |= seen & candidate.shared
        seen |= candidate.shared
    return all(candidate.spare_words(clashing) >= SIZE for candidate in reversed(chosen))


def _attempts(
    chosen: list[Candidate], rest: list[Candidate], size: int
) -> Iterator[list[Candidate] | None]:
    """Yields once for each combination tried: a whole fair board, or None."""
    for index, candidate in enumerate(rest):
        grown = [*chosen, candidate]
        fair = _fair(grown)
        yield grown if fair and len(grown) == size else None
        if fair and len(grown) < size:
            yield from _attempts(grown, rest[index + 1 :], size)


def _search(candidates: list[Candidate], size: int) -> list[Candidate] | None:
    steps = 0
    # Each start gets a share of the steps, so that one awkward category cannot use them all.
    share = max(STEPS_FOR_A_START, len(candidates))
    for index, start in enumerate(candidates):
        for step, board in enumerate(_attempts([start], candidates[index + 1 :], size)):
            steps += 1
            if board or steps == STEPS_IN_ALL:
                return board
            if step == share:
                break
    return None


def _pick(
    candidate: Candidate, chosen: list[Candidate], focus: frozenset[str], rng: Random
) -> list[str]:
    others = [other for other in chosen if other is not candidate]
    keys = [key for key in candidate.items if all(key not in other.items for other in others)]
    rng.shuffle(keys)
    return sorted(keys, key=lambda key: key not in focus)[:SIZE]


def _other_categories(
    candidates: list[Candidate], keyed: list[tuple[str, Tile]]
) -> tuple[tuple[int, ...], ...]:
    held = {
        tuple(place for place, (key, _) in enumerate(keyed) if key in candidate.items)
        for candidate in candidates
        if candidate.shared
    }
    return tuple(
        places
        for places in sorted(held)
        if len(places) >= SIZE and len({keyed[place][1].group for place in places}) > 1
    )


def _too_few(everything: list[Candidate], missing: int, wanted: int) -> RefusalError:
    short = [candidate for candidate in everything if len(candidate.items) < SIZE]
    short.sort(key=lambda candidate: -len(candidate.items))
    to_fill = [(candidate.name, SIZE - len(candidate.items)) for candidate in short[:missing]]
    can_sort = any(len(each.items) >= SIZE * (wanted or FEWEST_GROUPS) for each in everything)
    return RefusalError(
        "too_few", to_fill=to_fill, to_add=missing - len(to_fill), wanted=wanted, can_sort=can_sort
    )


def _unfair(candidates: list[Candidate], size: int) -> RefusalError:
    """Names what spoils the fullest categories, so that mending that is enough."""
    fullest = sorted(candidates, key=lambda candidate: (-len(candidate.items), candidate.name))
    to_fill = []
    shared: set[str] = set()
    for candidate in fullest[:size]:
        others = [other for other in fullest[:size] if other is not candidate]
        if clash := next((other for other in others if other.labels & candidate.labels), None):
            return RefusalError("kept_apart", first=candidate.name, second=clash.name)
        clashing = [key for key in candidate.items if any(key in other.items for other in others)]
        if (lacking := SIZE - len(candidate.items) + len(clashing)) > 0:
            to_fill.append((candidate.name, lacking))
            shared.update(clashing)
    return RefusalError("shared_words", to_fill=to_fill, words=sorted(shared)[:3])
