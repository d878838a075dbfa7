from collections import Counter
from dataclasses import dataclass, replace

from dictionary.material import Item
from dictionary.text import normalise
from games import engine
from games.engine import Action, Fields, Outcome, Status, Summary

SIZE = 4  # words in a group, and groups on a full board
FEWEST_GROUPS = 2
MISTAKES = ("one_away", "wrong")


@dataclass(frozen=True)
class Options:
    mistake_limit: int = 0  # 0: none
    no_hints: bool = False
    public: bool = False
    groups: int = 0  # 0: as many as the list can fill
    pictures: bool = False


@dataclass(frozen=True)
class LookUp:
    """A move: what does this tile mean?"""

    tile: int


@dataclass(frozen=True)
class Tile:
    item: Item
    group: int


@dataclass(frozen=True)
class Puzzle:
    title: str
    language: str
    groups: tuple[str, ...]
    tiles: tuple[Tile, ...]  # a tile's id is its place here, which is random
    # The tiles of each category that was not dealt, yet holds four or more of them.
    other_categories: tuple[tuple[int, ...], ...] = ()
    mistake_limit: int = 0
    no_hints: bool = False
    public: bool = False
    variant: str = ""
    pictures: bool = False  # on the tiles

    @property
    def answers(self) -> frozenset[str]:
        return frozenset(map(normalise, [*self.groups, *(tile.item.text for tile in self.tiles)]))


@dataclass(frozen=True)
class State:
    status: Status = Status.PLAYING
    solved: tuple[int, ...] = ()
    hinted: tuple[int, ...] = ()
    tried: tuple[int, ...] = ()  # each guess as a bit mask of its tiles
    mistakes: int = 0
    looked_up: tuple[int, ...] = ()  # tiles


def explains(item: Item) -> bool:
    return bool(item.meaning or item.example or item.picture or item.photo or item.all_translations)


def helped_groups(puzzle: Puzzle, state: State) -> set[int]:
    """Those that a hint named, or one of whose words she looked up."""
    return {*state.hinted, *(puzzle.tiles[tile].group for tile in state.looked_up)}


def parse(puzzle: Puzzle, fields: Fields) -> tuple[int, ...] | LookUp:
    if "meaning" in fields:
        return LookUp(engine.position(engine.one_field(fields, "meaning"), len(puzzle.tiles)))
    texts = fields.get("tile", ())
    if len(texts) > len(puzzle.tiles):
        raise engine.RefusalError(engine.MALFORMED)
    return tuple(engine.position(text, len(puzzle.tiles)) for text in texts)


def judge(puzzle: Puzzle, state: State, move: tuple[int, ...] | LookUp | Action) -> Outcome:
    if move is Action.HINT:
        return _hint(puzzle, state)
    if isinstance(move, Action):
        return engine.ending(move)
    if isinstance(move, LookUp):
        return _look_up(puzzle, state, move.tile)
    tiles = sorted(set(move))
    if len(move) != SIZE or len(tiles) != SIZE:
        return Outcome("not_four", detail={"tiles": tiles})
    groups = Counter(puzzle.tiles[tile].group for tile in tiles)
    group, most = groups.most_common(1)[0]
    if groups.keys() & state.solved:
        verdict = "already_solved"
    elif most == SIZE:
        return Outcome("correct", 1, {"tiles": tiles, "group": group})
    elif _mask(tiles) in state.tried:
        verdict = "already_tried"
    elif any(set(tiles) <= set(other) for other in puzzle.other_categories):
        verdict = "other_category"
    else:
        verdict = "one_away" if most == SIZE - 1 else "wrong"
    return Outcome(verdict, detail={"tiles": tiles})


def _hint(puzzle: Puzzle, state: State) -> Outcome:
    unnamed = [
        group for group in range(len(puzzle.groups)) if group not in state.solved + state.hinted
    ]
    if puzzle.no_hints or not unnamed:
        return Outcome(engine.NO_HINT)
    return Outcome(engine.HINT, detail={"group": unnamed[0]})


def _look_up(puzzle: Puzzle, state: State, place: int) -> Outcome:
    tile = puzzle.tiles[place]
    if puzzle.no_hints or tile.group in state.solved or not explains(tile.item):
        return Outcome(engine.NO_HINT, detail={"tile": place})
    again = {"again": True} if place in state.looked_up else {}
    return Outcome(engine.HINT, detail={"tile": place, **again})


def _mask(tiles: list[int]) -> int:
    return sum(1 << tile for tile in tiles)


def apply(puzzle: Puzzle, state: State, outcome: Outcome) -> State:
    match outcome.verdict:
        case "correct":
            solved = (*state.solved, outcome.detail["group"])
            status = Status.WON if len(solved) == len(puzzle.groups) else Status.PLAYING
            return replace(state, solved=solved, status=status)
        case "one_away" | "wrong" | "other_category":
            mistakes = state.mistakes + (outcome.verdict in MISTAKES)
            status = Status.LOST if 0 < puzzle.mistake_limit <= mistakes else Status.PLAYING
            tried = (*state.tried, _mask(outcome.detail["tiles"]))
            return replace(state, tried=tried, mistakes=mistakes, status=status)
        case engine.HINT if "tile" in outcome.detail:
            looked_up = dict.fromkeys((*state.looked_up, outcome.detail["tile"]))
            return replace(state, looked_up=tuple(looked_up))
        case engine.HINT:
            return replace(state, hinted=(*state.hinted, outcome.detail["group"]))
        case engine.GAVE_UP | engine.FINISHED:
            return replace(state, status=engine.ENDINGS[outcome.verdict])
    return state


def summary(puzzle: Puzzle, state: State) -> Summary:
    found, hints = len(state.solved), len(state.hinted) + len(state.looked_up)
    return Summary(state.status, found, found, len(puzzle.groups), state.mistakes, hints)
