"""A few words at a time climb from a card to recall. A miss sends a word one step back."""

from dataclasses import dataclass, replace

from games import engine
from games.engine import Action, Fields, Outcome, Status, Summary
from games.questions import words
from games.questions.words import ALMOST, RIGHT, SEEN, WRONG, Answer, Prompt, Step, Word

MISSES_TO_SET_ASIDE = 3
_ROUND = 4
_COMES_BACK_AFTER = 3  # questions


@dataclass(frozen=True)
class Options:
    clue: str = ""
    level: int = 0
    size: int = 0  # 0: a week's list whole, or the next twelve of a long one
    public: bool = False


@dataclass(frozen=True)
class Puzzle:
    words: tuple[Word, ...]
    order: tuple[int, ...]  # a shuffle of their places, so that questions do not follow the cards
    known: tuple[int, ...] = ()  # these start at the last step
    variant: str = Step.TYPE.value  # the last step
    title: str = ""
    language: str = "en"
    public: bool = False


@dataclass(frozen=True)
class Task:
    word: int
    step: Step = Step.CARD


@dataclass(frozen=True)
class State:
    status: Status = Status.PLAYING
    question: int = 1
    queue: tuple[Task, ...] = ()  # empty until the first answer: see `tasks`
    opened: int = 0  # how many words have joined the queue
    missed: tuple[int, ...] = ()  # a word, once for each miss
    learned: tuple[int, ...] = ()
    aside: tuple[int, ...] = ()
    near_miss: str = ""  # to the current question, which has one more try


def ladder(puzzle: Puzzle, place: int) -> list[Step]:
    word = puzzle.words[place]
    can_choose = word.choices and word.prompts[0].clues
    steps = [Step.CHOOSE, Step.BUILD] if can_choose else [Step.BUILD]
    return [*steps, Step.TYPE] if puzzle.variant == Step.TYPE else steps


def prompt_of(puzzle: Puzzle, task: Task) -> Prompt:
    prompts = puzzle.words[task.word].prompts
    return prompts[min((Step.CHOOSE, Step.BUILD, Step.TYPE).index(task.step), len(prompts) - 1)]


def choices_of(puzzle: Puzzle, state: State, place: int) -> tuple[str, ...]:
    """They move after a miss, so that remembering a place is no use."""
    choices = puzzle.words[place].choices
    turn = state.missed.count(place) % max(len(choices), 1)
    return choices[turn:] + choices[:turn]


def round_ends(puzzle: Puzzle) -> list[int]:
    """After how many words each round ends. Five words are three and two, not four and one."""
    count = len(puzzle.words)
    rounds = -(-count // _ROUND)
    return [-(-count * number // rounds) for number in range(1, rounds + 1)]


def _asking(puzzle: Puzzle, place: int, step: Step) -> list[Task]:
    """A word with no clue is looked at, covered and written."""
    task = Task(place, step)
    return [task] if prompt_of(puzzle, task).clues else [Task(place), task]


def _next_round(puzzle: Puzzle, state: State) -> State:
    end = next(end for end in round_ends(puzzle) if end > state.opened)
    places = [place for place in puzzle.order if state.opened <= place < end]
    new = sorted(p for p in places if p not in puzzle.known and puzzle.words[p].prompts[0].clues)
    queue = [Task(place) for place in new]
    for place in places:
        queue += _asking(puzzle, place, ladder(puzzle, place)[-1 if place in puzzle.known else 0])
    return replace(state, queue=(*state.queue, *queue), opened=end)


def _begun(puzzle: Puzzle, state: State) -> State:
    return state if state.opened else _next_round(puzzle, state)


def tasks(puzzle: Puzzle, state: State) -> tuple[Task, ...]:
    """The current question and those waiting behind it."""
    return _begun(puzzle, state).queue


def parse(puzzle: Puzzle, fields: Fields) -> Answer:
    return words.parse(fields)


def judge(puzzle: Puzzle, state: State, move: Answer | Action) -> Outcome:
    if isinstance(move, Action):
        return Outcome(engine.NO_HINT) if move is Action.HINT else engine.ending(move)
    if move.question != state.question:
        return Outcome(engine.STALE)
    task = tasks(puzzle, state)[0]
    word = puzzle.words[task.word]
    detail = {"place": task.word, "step": task.step.value, "word": word.item.text}
    if task.step is Step.CARD:
        return Outcome(SEEN, detail=detail)
    given = words.given(move, task.step, choices_of(puzzle, state, task.word))
    if given is None:
        return words.misfit()
    if task.step is Step.CHOOSE or not given:
        verdict = RIGHT if given == word.item.text else WRONG
    else:
        verdict = words.mark(given, word, prompt_of(puzzle, task), puzzle.words, puzzle.language)
    if verdict == ALMOST and (move.is_real or state.near_miss):
        verdict = WRONG
    return Outcome(verdict, int(verdict == RIGHT), detail | {"given": given})


def apply(puzzle: Puzzle, state: State, outcome: Outcome) -> State:
    if outcome.verdict in engine.ENDINGS:
        return replace(state, status=engine.ENDINGS[outcome.verdict])
    if outcome.verdict == ALMOST:
        return replace(state, near_miss=outcome.detail["given"])
    if outcome.verdict not in (SEEN, RIGHT, WRONG):
        return state
    state = _begun(puzzle, state)
    task = state.queue[0]
    state = replace(state, question=state.question + 1, queue=state.queue[1:], near_miss="")
    if outcome.verdict != SEEN:
        state = (_climb if outcome.verdict == RIGHT else _fall)(puzzle, state, task)
    if state.queue:
        return state
    if state.opened < len(puzzle.words):
        return _next_round(puzzle, state)
    return replace(state, status=Status.FINISHED if state.aside else Status.WON)


def _climb(puzzle: Puzzle, state: State, task: Task) -> State:
    steps = ladder(puzzle, task.word)
    if task.step is steps[-1]:
        return replace(state, learned=(*state.learned, task.word))
    harder = _asking(puzzle, task.word, steps[steps.index(task.step) + 1])
    return replace(state, queue=(*state.queue, *harder))


def _fall(puzzle: Puzzle, state: State, task: Task) -> State:
    """Its card comes next, to show the right answer."""
    state = replace(state, missed=(*state.missed, task.word))
    if state.missed.count(task.word) >= MISSES_TO_SET_ASIDE:
        return replace(
            state, queue=(Task(task.word), *state.queue), aside=(*state.aside, task.word)
        )
    if not state.queue and state.opened < len(puzzle.words):
        state = _next_round(puzzle, state)
    steps = ladder(puzzle, task.word)
    easier = _asking(puzzle, task.word, steps[max(steps.index(task.step) - 1, 0)])
    # Behind a question, never behind a card, which the next question may depend on.
    behind = [at + 1 for at, each in enumerate(state.queue) if each.step is not Step.CARD]
    at = behind[:_COMES_BACK_AFTER][-1] if behind else len(state.queue)
    queue = [*state.queue[:at], *easier, *state.queue[at:]]
    card = Task(task.word)
    return replace(state, queue=tuple(queue if queue[0] == card else [card, *queue]))


def summary(puzzle: Puzzle, state: State) -> Summary:
    learned = len(state.learned)
    reached = learned + len(state.aside)  # a word that was set aside does not keep her from the end
    return Summary(state.status, learned, reached, len(puzzle.words), len(state.missed), 0)
