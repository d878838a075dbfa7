"""A race's quick questions. They go round until its time is up. A missed word comes back soon."""

from dataclasses import dataclass, replace
from random import Random

from games import engine
from games.engine import Action, Fields, Outcome, Status, Summary
from games.questions import words
from games.questions.words import RIGHT, WRONG, Answer, Step, Word

_COMES_BACK_AFTER = 3  # questions
_CHOICES = 4


@dataclass(frozen=True)
class Options:
    level: int = 0
    draw: int = 0  # from a long list, players with the same draw get the same words


@dataclass(frozen=True)
class Puzzle:
    words: tuple[Word, ...]  # in the order first asked; one with no choices is built
    seed: int = 0
    variant: str = ""
    title: str = ""
    language: str = "en"
    public: bool = False


@dataclass(frozen=True)
class State:
    status: Status = Status.PLAYING
    question: int = 1
    queue: tuple[int, ...] = ()  # empty until the first answer
    score: int = 0
    right: tuple[int, ...] = ()  # each word once
    mistakes: int = 0
    slipped: bool = False  # her latest guess was wrong


def current(puzzle: Puzzle, state: State) -> tuple[int, Step, list[str]]:
    """The word's place, how it is asked, and its choices in a new order each time."""
    place = state.queue[0] if state.queue else 0
    choices = list(puzzle.words[place].choices)
    Random(puzzle.seed + state.question).shuffle(choices)
    return place, Step.CHOOSE if choices else Step.BUILD, choices


def parse(puzzle: Puzzle, fields: Fields) -> Answer:
    return words.parse(fields)


def judge(puzzle: Puzzle, state: State, move: Answer | Action) -> Outcome:
    if isinstance(move, Action):
        return Outcome(engine.NO_HINT) if move is Action.HINT else engine.ending(move)
    if move.question != state.question:
        return Outcome(engine.STALE)
    place, step, choices = current(puzzle, state)
    word, given = puzzle.words[place], words.given(move, step, choices)
    if given is None:
        return words.misfit()
    detail = {"place": place, "step": step.value, "word": word.item.text, "given": given}
    if given == word.item.text or (
        not choices and words.mark(given, word, word.prompts[0], (), puzzle.language) == RIGHT
    ):
        return Outcome(RIGHT, 1, detail)
    return Outcome(WRONG, -min(_cost(state, len(choices)), state.score) if given else 0, detail)


def _cost(state: State, choices: int) -> int:
    """One slip is free, and so is "I don't know". Guessing at random loses more than it gains."""
    return 2 if 0 < choices < _CHOICES else int(state.slipped)


def apply(puzzle: Puzzle, state: State, outcome: Outcome) -> State:
    if outcome.verdict in engine.ENDINGS:
        return replace(state, status=engine.ENDINGS[outcome.verdict])
    if outcome.verdict not in (RIGHT, WRONG):
        return state
    place, *queue = state.queue or range(len(puzzle.words))
    is_right = outcome.verdict == RIGHT
    queue.insert(len(queue) if is_right else _COMES_BACK_AFTER, place)
    return State(
        question=state.question + 1,
        queue=tuple(queue),
        score=state.score + outcome.points,
        right=(*state.right, place) if is_right and place not in state.right else state.right,
        mistakes=state.mistakes + (not is_right),
        slipped=not is_right and (state.slipped or bool(outcome.detail["given"])),
    )


def summary(puzzle: Puzzle, state: State) -> Summary:
    return Summary(
        state.status, state.score, len(state.right), len(puzzle.words), state.mistakes, 0
    )
