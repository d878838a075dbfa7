from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from dictionary.blocked import builtin_blocked, holds_blocked
from dictionary.limits import WORD_LENGTH
from dictionary.material import WORD_MIN_LETTERS, Lexeme
from dictionary.text import normalise, one_edit_apart, tidy
from games import engine
from games.engine import Action, Fields, Outcome, Status, Summary

REFUSALS = (
    "not_allowed",
    "root_word",
    "too_short",
    "invalid_letters",
    "not_a_word",
    "already_found",
)


@dataclass(frozen=True)
class Options:
    level: int = 2
    root: str = ""
    no_hints: bool = False
    public: bool = False


@dataclass(frozen=True)
class Puzzle:
    root: str
    language: str
    goal: int
    targets: tuple[Lexeme, ...]  # the level's words, in the order in which hints give them
    level: int = 0  # 0 in a dictionary without levels
    root_meaning: str = ""
    # Every other word that counts: with its meaning where it has one, else as plain text.
    explained: tuple[Lexeme, ...] = ()
    bonus: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()  # by the school and the teachers, beside the built-in ones
    no_hints: bool = False
    public: bool = False  # on a projector, where nothing rude may show
    variant: str = ""

    @property
    def title(self) -> str:
        return self.root.upper()

    @cached_property
    def target_words(self) -> frozenset[str]:
        return frozenset(word.text for word in self.targets)

    @cached_property
    def lexemes(self) -> dict[str, Lexeme]:
        return {word.text: word for word in self.targets + self.explained}

    def counts(self, word: str) -> bool:
        return word in self.lexemes or word in self.bonus


@dataclass(frozen=True)
class State:
    status: Status = Status.PLAYING
    found: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()
    score: int = 0
    refused: int = 0


def points_for(word: str) -> int:
    return 1 << (len(word) - WORD_MIN_LETTERS)


def parse(puzzle: Puzzle, fields: Fields) -> str:
    typed = tidy(engine.one_field(fields, "word"))
    if not typed:
        raise engine.RefusalError("empty")
    if len(typed) > WORD_LENGTH:
        raise engine.RefusalError("word_too_long", limit=WORD_LENGTH)
    return typed


def judge(puzzle: Puzzle, state: State, move: str | Action) -> Outcome:
    if move is Action.HINT:
        return _hint(puzzle, state)
    if isinstance(move, Action):
        return Outcome(engine.FINISHED)
    word = normalise(move)
    detail = {"typed": move, "word": word}
    if puzzle.counts(word):
        if word in state.found:
            return Outcome("already_found", detail=detail)
        return Outcome("accepted", points_for(word), detail)
    verdict = _refusal(puzzle, word)
    if verdict == "invalid_letters":
        detail["letters"] = "".join(_lacking(puzzle.root, word))
    if verdict in ("invalid_letters", "not_a_word") and (meant := _meant(puzzle, state, word)):
        detail["close_to"] = meant
    return Outcome(verdict, detail=detail)


def _lacking(root: str, word: str) -> list[str]:
    return list(Counter(word) - Counter(root))


def _refusal(puzzle: Puzzle, word: str) -> str:
    if word == puzzle.root:
        return "root_word"
    if holds_blocked(word, builtin_blocked()) or holds_blocked(word, puzzle.blocked):
        return "not_allowed"
    if len(word) < WORD_MIN_LETTERS:
        return "too_short"
    return "invalid_letters" if _lacking(puzzle.root, word) else "not_a_word"


def _meant(puzzle: Puzzle, state: State, word: str) -> str:
    """The level word that this is likeliest a misspelling of: same start first, then longest."""
    near = [
        text
        for text in puzzle.target_words
        if abs(len(text) - len(word)) <= 1 and one_edit_apart(word, text)
        if text not in state.found
    ]
    return min(near, key=lambda text: (text[0] != word[0], -len(text), text), default="")


def _hint(puzzle: Puzzle, state: State) -> Outcome:
    used = {*state.found, *state.hinted}
    word = next((word.text for word in puzzle.targets if word.text not in used), None)
    if puzzle.no_hints or word is None:
        return Outcome(engine.NO_HINT)
    return Outcome(engine.HINT, detail={"word": word})


def apply(puzzle: Puzzle, state: State, outcome: Outcome) -> State:
    match outcome.verdict:
        case "accepted":
            found = (*state.found, outcome.detail["word"])
            return replace(state, found=found, score=state.score + outcome.points)
        case engine.HINT:
            return replace(state, hinted=(*state.hinted, outcome.detail["word"]))
        case engine.FINISHED:
            return replace(state, status=Status.FINISHED)
    return replace(state, refused=state.refused + (outcome.verdict in REFUSALS))


def summary(puzzle: Puzzle, state: State) -> Summary:
    reached = len(puzzle.target_words.intersection(state.found))
    return Summary(
        state.status, state.score, reached, puzzle.goal, state.refused, len(state.hinted)
    )


def missed(puzzle: Puzzle, state: State) -> list[Lexeme]:
    """The level's words that were not found, shortest first."""
    found = set(state.found)
    unfound = (word for word in puzzle.targets if word.text not in found)
    return sorted(unfound, key=lambda word: (len(word.text), word.text))
