"""Each word is asked once. Nothing that the player can see tells right from wrong until the end."""

from dataclasses import dataclass, replace

from dictionary.text import normalise
from games import engine
from games.engine import Action, Fields, Outcome, Status, Summary
from games.questions import marking, words
from games.questions.words import RIGHT, Answer, Step, Word

ANSWERED = "answered"
# A teacher's rulings on a wrong answer.
ACCEPTED = "accepted"
WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Options:
    clue: str = ""
    answer: str = ""
    lenient: bool = False  # spelling does not count
    level: int = 0
    size: int = 0  # 0: the whole list
    public: bool = False


@dataclass(frozen=True)
class Puzzle:
    words: tuple[Word, ...]  # in the order asked; those with choices are chosen, the others typed
    lenient: bool = False
    variant: str = ""
    title: str = ""
    language: str = "en"
    public: bool = False


@dataclass(frozen=True)
class State:
    status: Status = Status.PLAYING
    answers: tuple[str, ...] = ()  # "" where she did not know
    right: tuple[int, ...] = ()
    accepted: tuple[int, ...] = ()  # right by a teacher's ruling


def step_of(word: Word) -> Step:
    return Step.CHOOSE if word.choices else Step.TYPE


def parse(puzzle: Puzzle, fields: Fields) -> Answer:
    return words.parse(fields)


def judge(puzzle: Puzzle, state: State, move: Answer | Action) -> Outcome:
    if isinstance(move, Action):
        return Outcome(engine.NO_HINT) if move is Action.HINT else engine.ending(move)
    place = len(state.answers)
    if move.question != place + 1:
        return Outcome(engine.STALE)
    word = puzzle.words[place]
    given = words.given(move, step_of(word), word.choices)
    if given is None:
        return words.misfit()
    right = given == word.item.text or (
        not word.choices and bool(given) and _spelled(puzzle, word, given, move.is_real)
    )
    return Outcome(ANSWERED, int(right), _detail(word, place, given))


def _spelled(puzzle: Puzzle, word: Word, typed: str, is_real: bool) -> bool:
    if words.mark(typed, word, word.prompts[0], puzzle.words, puzzle.language) == RIGHT:
        return True
    if not puzzle.lenient or is_real or words.is_another(typed, puzzle.words, puzzle.language):
        return False
    right = words.right_spellings(word, word.prompts[0], puzzle.language)
    return bool(marking.recognisable(marking.key(typed), right))


def rule_on(puzzle: Puzzle, state: State, word: str, answer: str, accept: bool) -> Outcome | None:
    """The ruling that accepts an answer to a word, or takes that back, if it changes a mark."""
    for place, given in enumerate(state.answers):
        asked = puzzle.words[place]
        changes = place not in state.right if accept else place in state.accepted
        same_word = normalise(asked.item.text) == normalise(word)
        if changes and same_word and given and marking.key(given) == marking.key(answer):
            verdict, points = (ACCEPTED, 1) if accept else (WITHDRAWN, -1)
            return Outcome(verdict, points, _detail(asked, place, given))
    return None


def _detail(word: Word, place: int, given: str) -> dict[str, object]:
    return {"place": place, "step": step_of(word).value, "word": word.item.text, "given": given}


def apply(puzzle: Puzzle, state: State, outcome: Outcome) -> State:
    if outcome.verdict in engine.ENDINGS:
        return replace(state, status=engine.ENDINGS[outcome.verdict])
    if outcome.verdict in (ACCEPTED, WITHDRAWN):
        turned = {outcome.detail["place"]}
        right, accepted = (tuple(sorted({*s} ^ turned)) for s in (state.right, state.accepted))
        return replace(state, right=right, accepted=accepted)
    if outcome.verdict != ANSWERED:
        return state
    if outcome.points:
        state = replace(state, right=(*state.right, outcome.detail["place"]))
    state = replace(state, answers=(*state.answers, outcome.detail["given"]))
    if len(state.answers) < len(puzzle.words):
        return state
    perfect = len(state.right) == len(puzzle.words)
    return replace(state, status=Status.WON if perfect else Status.FINISHED)


def summary(puzzle: Puzzle, state: State) -> Summary:
    """Her own pages show these figures too, so until the end they count only answers given."""
    answered, right, goal = len(state.answers), len(state.right), len(puzzle.words)
    if state.status is Status.PLAYING:
        return Summary(state.status, 0, answered, goal, 0, 0)
    return Summary(state.status, right, right, goal, answered - right, 0)
