"""A recorded move in a teacher's words."""

from collections.abc import Callable
from dataclasses import dataclass

from games import engine
from games.engine import Outcome
from games.makewords.rules import REFUSALS

# Each verdict's name, and the tone of its badge.
VERDICTS = {
    "accepted": ("Accepted", "success"),
    "not_allowed": ("Blocked word", "error"),
    "root_word": ("Root word", "warning"),
    "too_short": ("Too short", "warning"),
    "invalid_letters": ("Invalid letters", "warning"),
    "not_a_word": ("Not a real word", "warning"),
    "already_found": ("Word already found", ""),
    "correct": ("Correct", "success"),
    "one_away": ("One away", "warning"),
    "wrong": ("Wrong", "error"),
    "other_category": ("True, but not one of these groups", ""),
    "already_tried": ("Already tried", ""),
    "already_solved": ("Already solved", ""),
    "not_four": ("Not four tiles", ""),
    "first": ("First card", ""),
    "match": ("Match", "success"),
    "no_match": ("No match", ""),
    "ignored": ("Ignored", ""),
    engine.HINT: ("Hint", "info"),
    engine.NO_HINT: ("No hint to give", ""),
    engine.GAVE_UP: ("Gave up", ""),
    engine.FINISHED: ("Finished", ""),
}


def verdict_name(verdict: str) -> str:
    return VERDICTS[verdict][0] if verdict in VERDICTS else verdict.replace("_", " ").capitalize()


@dataclass(frozen=True, slots=True)
class Piece:
    """A word, tile or card that a move used."""

    text: str
    group: str = ""
    colour: int | None = None


@dataclass(frozen=True, slots=True)
class Line:
    outcome: Outcome
    pieces: tuple[Piece, ...] = ()
    remark: str = ""

    @property
    def verdict(self) -> str:
        return verdict_name(self.outcome.verdict)

    @property
    def tone(self) -> str:
        return VERDICTS.get(self.outcome.verdict, ("", ""))[1]

    @property
    def is_refused(self) -> bool:
        return self.outcome.verdict in REFUSALS

    @property
    def text(self) -> str:
        return " | ".join(f"{p.text} ({p.group})" if p.group else p.text for p in self.pieces)


# Takes a game's outcomes one by one, in the order in which they were played.
Reader = Callable[[Outcome], Line]
