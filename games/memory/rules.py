from dataclasses import dataclass, replace
from typing import Any

from dictionary.material import Item
from games import engine
from games.engine import Action, Fields, Outcome, Status, Summary

WHOLE_LIST = "all"
TWO_PLAYERS = "+2"  # ends the variant, so that a shared game is no one's best


@dataclass(frozen=True)
class Options:
    pairs: int | str = 0  # 0: eight, or as many as the list can fill; or WHOLE_LIST
    mode: str = ""  # "": the first that the list can fill
    public: bool = False
    players: int = 1
    translated_into: str = ""  # "": the player's own language


@dataclass(frozen=True)
class Card:
    pair: int
    face: str
    shows: str = "picture"  # or "word", "meaning", "translation"
    photo: str = ""
    language: str = ""  # of a translation, if it is named


@dataclass(frozen=True)
class Puzzle:
    cards: tuple[Card, ...]
    variant: str  # the mode, and perhaps TWO_PLAYERS
    words: tuple[str, ...] = ()  # each pair's word; none for emoji pairs
    title: str = ""
    language: str = "en"
    public: bool = False  # on a projector, where the teacher may give hints
    most_pairs: int = 0  # that its list could fill in this mode; 0 if it has no list
    items: tuple[Item, ...] = ()  # each pair's entry
    keeps_language: bool = False  # its translations' language was chosen

    @property
    def mode(self) -> str:
        return self.variant.removesuffix(TWO_PLAYERS)

    @property
    def players(self) -> int:
        return 1 + self.variant.endswith(TWO_PLAYERS)

    @property
    def entries(self) -> tuple[Item, ...]:
        """Earlier releases kept only what the cards show."""
        if self.items:
            return self.items
        clues: dict[int, dict[str, Any]] = {
            card.pair: {card.shows: card.face} for card in self.cards if card.shows != "word"
        }
        return tuple(Item(word, **clues.get(pair, {})) for pair, word in enumerate(self.words))


@dataclass(frozen=True)
class State:
    status: Status = Status.PLAYING
    matched: tuple[int, ...] = ()  # pairs
    # Unmatched cards that are face up. A mismatch stays until the next flip: there is no hurry.
    up: tuple[int, ...] = ()
    turns: int = 0
    hints: int = 0
    second_players: int = 0  # pairs


def player_to_move(puzzle: Puzzle, state: State) -> int:
    """From 1. A pair earns another turn, so only a mismatch passes it on."""
    return 1 + (state.turns - len(state.matched)) % puzzle.players


def parse(puzzle: Puzzle, fields: Fields) -> int:
    return engine.position(engine.one_field(fields, "card"), len(puzzle.cards))


def judge(puzzle: Puzzle, state: State, move: int | Action) -> Outcome:
    if move is Action.HINT:
        return _hint(puzzle, state)
    if isinstance(move, Action):
        return engine.ending(move)
    pair = puzzle.cards[move].pair
    if pair in state.matched or state.up == (move,):
        return Outcome("ignored", detail={"card": move})
    if len(state.up) != 1:
        return Outcome("first", detail={"card": move, "closed": list(state.up)})
    verdict = "match" if puzzle.cards[state.up[0]].pair == pair else "no_match"
    return Outcome(verdict, detail={"card": move, "other": state.up[0]})


def _hint(puzzle: Puzzle, state: State) -> Outcome:
    """Names the two cards of the pair in hand, or else of the first pair left."""
    if not puzzle.public:
        return Outcome(engine.NO_HINT)
    left = (card.pair for card in puzzle.cards if card.pair not in state.matched)
    pair = puzzle.cards[state.up[0]].pair if len(state.up) == 1 else next(left)
    cards = [place for place, card in enumerate(puzzle.cards) if card.pair == pair]
    return Outcome(engine.HINT, detail={"cards": cards})


def apply(puzzle: Puzzle, state: State, outcome: Outcome) -> State:
    match outcome.verdict:
        case "first":
            return replace(state, up=(outcome.detail["card"],))
        case "no_match":
            return replace(state, up=(*state.up, outcome.detail["card"]), turns=state.turns + 1)
        case "match":
            matched = (*state.matched, puzzle.cards[outcome.detail["card"]].pair)
            status = Status.WON if len(matched) * 2 == len(puzzle.cards) else Status.PLAYING
            theirs = state.second_players + (player_to_move(puzzle, state) == 2)
            state = replace(state, second_players=theirs)
            return replace(state, matched=matched, up=(), turns=state.turns + 1, status=status)
        case engine.HINT:
            return replace(state, hints=state.hints + 1)
        case engine.GAVE_UP | engine.FINISHED:
            return replace(state, status=engine.ENDINGS[outcome.verdict])
    return state


def summary(puzzle: Puzzle, state: State) -> Summary:
    found, pairs = len(state.matched), len(puzzle.cards) // 2
    return Summary(state.status, state.turns, found, pairs, state.turns - found, state.hints)
