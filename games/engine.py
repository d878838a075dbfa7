"""The contract that every game's rules keep: pure functions over frozen dataclasses."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from random import Random
from typing import Any, Protocol

from dictionary.material import Lexeme, Material

Fields = Mapping[str, Sequence[str]]

# Verdicts that every game shares.
FINISHED = "finished"
MALFORMED = "malformed"
STALE = "stale"  # it answers a question that is no longer asked
UNRECORDED = (MALFORMED, STALE)
HINT = "hint"
NO_HINT = "no_hint"
GAVE_UP = "gave_up"


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    FINISHED = "finished"


ENDINGS = {GAVE_UP: Status.LOST, FINISHED: Status.FINISHED}  # by the verdicts of `ending`


class Action(Enum):
    """The moves that are not guesses."""

    HINT = "hint"
    GIVE_UP = "give_up"
    FINISH = "finish"


class RefusalError(Exception):
    """A reason and its particulars, which the game's `wording` turns into a sentence."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class Words(Protocol):
    """What the rules may ask of a dictionary, while dealing only."""

    language: str
    has_levels: bool

    @property
    def blocked(self) -> frozenset[str]: ...
    @property
    def blocked_by_rule(self) -> frozenset[str]: ...
    def look_up(self, words: Iterable[str]) -> dict[str, Lexeme]: ...
    def sub_words(self, root: str) -> list[Lexeme]: ...
    def draw_roots(self, level: int, rng: Random) -> Iterator[str]: ...
    def all_roots(self, level: int) -> list[str]: ...


@dataclass(frozen=True)
class Source:
    words: Words
    material: Material | None = None
    focus: frozenset[str] = frozenset()  # normalised words to put on the board where possible
    known: Container[str] = frozenset()  # normalised words that the player already knows
    home_language: str = ""  # the player's, as a code
    # (kind, a text field of its puzzles) -> that field in the player's games, the latest last.
    had: Callable[[str, str], Sequence[str]] = lambda kind, name: ()


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: str
    points: int = 0
    detail: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Summary:
    """A game in figures. Scores differ in kind: never add them across games.

    | Game        | score        | reached           | goal       | mistakes        |
    | connections | groups found | groups found      | groups     | wrong guesses   |
    | makewords   | points       | level words found | the goal   | refused entries |
    | memory      | turns        | pairs found       | pairs      | mismatches      |
    | learn       | words learnt | words learnt      | words      | wrong answers   |
    | quiz        | right at end | answered or right | words      | wrong answers   |
    """

    status: Status
    score: int
    reached: int
    goal: int
    mistakes: int
    hints: int


class Rules(Protocol):
    """A `rules` module. Its puzzles also have `title`, `variant`, `language` and `public`."""

    @property
    def Options(self) -> type: ...
    @property
    def Puzzle(self) -> type: ...
    @property
    def State(self) -> type:
        """With no arguments, the state before the first move."""

    def parse(self, puzzle: Any, fields: Fields) -> Any:
        """The guess in a form's fields. Raises RefusalError if there is none."""

    def judge(self, puzzle: Any, state: Any, move: Any) -> Outcome:
        """What comes of a guess or an Action. A wrong guess is an outcome, not an exception."""

    def apply(self, puzzle: Any, state: Any, outcome: Outcome) -> Any: ...

    def summary(self, puzzle: Any, state: Any) -> Summary: ...


def one_field(fields: Fields, name: str) -> str:
    values = fields.get(name, ())
    if len(values) != 1:
        raise RefusalError(MALFORMED)
    return values[0]


def position(text: str, count: int) -> int:
    """A tile's or card's number, from what was posted."""
    if not (text.isascii() and text.isdigit() and len(text) <= 3 and int(text) < count):
        raise RefusalError(MALFORMED)
    return int(text)


def ending(action: Action) -> Outcome:
    return Outcome(GAVE_UP if action is Action.GIVE_UP else FINISHED)
