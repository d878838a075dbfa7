"""What a Learn board may show."""

from collections.abc import Sequence
from dataclasses import dataclass

from dictionary.material import Item
from games.engine import Outcome, Status
from games.learn import rules
from games.learn.rules import Puzzle, State
from games.questions import marking
from games.questions import view as questions
from games.questions.view import Question
from games.questions.words import RIGHT, WRONG, Step, right_spellings

# By a game's last step: the questions that a word still has from each step.
_TO_THE_TOP: dict[str, dict[Step, int]] = {
    Step.BUILD: {Step.CARD: 1, Step.CHOOSE: 2, Step.BUILD: 1},
    Step.TYPE: {Step.CARD: 1, Step.CHOOSE: 3, Step.BUILD: 2, Step.TYPE: 1},
}


@dataclass(frozen=True, slots=True)
class View:
    status: Status
    language: str
    score: int
    goal: int
    progress: int  # of 100
    question: Question | None
    covers: bool  # the next question asks for this card's word from memory
    verdict: str  # of the latest move
    word: str  # that she got right, unless it is asked for again at once
    given: str
    just_learned: bool
    just_set_aside: bool
    round_done: int  # by the latest move
    near_miss: list[tuple[str, bool]]
    cards: list[Item]  # every word, when the whole board is drawn
    learned: list[Item]  # these two are filled in at the end
    again: list[Item]


def _question(puzzle: Puzzle, state: State) -> Question:
    task = rules.tasks(puzzle, state)[0]
    word = puzzle.words[task.word]
    if task.step is Step.CARD:
        return Question(state.question, task.step.value, card=word.item)
    prompt, choices = rules.prompt_of(puzzle, task), rules.choices_of(puzzle, state, task.word)
    return questions.question(
        state.question, task.step, word, prompt, choices, puzzle.language, puzzle.words
    )


def _progress(puzzle: Puzzle, state: State) -> int:
    """Questions done, of those and the fewest that are left."""
    if state.status is not Status.PLAYING:
        return 100 * (len(state.learned) + len(state.aside)) // len(puzzle.words)
    to_the_top = _TO_THE_TOP[puzzle.variant]
    left = sum([to_the_top[task.step] for task in rules.tasks(puzzle, state)])
    whole_ladder = 1 + to_the_top[Step.CHOOSE]
    unopened = range(state.opened or rules.round_ends(puzzle)[0], len(puzzle.words))
    left += sum([1 if place in puzzle.known else whole_ladder for place in unopened])
    done = state.question - 1
    return 100 * done // (done + left)


def _near_miss(puzzle: Puzzle, state: State) -> list[tuple[str, bool]]:
    task, entry = rules.tasks(puzzle, state)[0], marking.key(state.near_miss)
    right = right_spellings(puzzle.words[task.word], rules.prompt_of(puzzle, task), puzzle.language)
    return marking.differences(entry, marking.near_miss(entry, right))


def view(puzzle: Puzzle, state: State, outcomes: Sequence[Outcome], whole: bool) -> View:
    latest = outcomes[-1] if outcomes else Outcome("")
    place = latest.detail.get("place")
    playing = state.status is Status.PLAYING
    waiting = rules.tasks(puzzle, state) if playing else ()
    just_learned = latest.verdict == RIGHT and place in state.learned
    just_set_aside = latest.verdict == WRONG and place in state.aside
    settled = len(state.learned) + len(state.aside)
    ends = rules.round_ends(puzzle) if just_learned else []
    ended_round = just_learned and playing and settled in ends
    asked_again = bool(waiting) and waiting[0].word == place
    others = [] if playing else [p for p in range(len(puzzle.words)) if p not in state.learned]
    return View(
        status=state.status,
        language=puzzle.language,
        score=len(state.learned),
        goal=len(puzzle.words),
        progress=_progress(puzzle, state),
        question=_question(puzzle, state) if playing else None,
        covers=len(waiting) > 1
        and waiting[1].word == waiting[0].word
        and not puzzle.words[waiting[0].word].prompts[0].clues,
        verdict=latest.verdict,
        word=latest.detail["word"] if latest.verdict == RIGHT and not asked_again else "",
        given=latest.detail.get("given", ""),
        just_learned=just_learned,
        just_set_aside=just_set_aside,
        round_done=ends.index(settled) + 1 if ended_round else 0,
        near_miss=_near_miss(puzzle, state) if playing and state.near_miss else [],
        cards=[word.item for word in puzzle.words] if whole else [],
        learned=[] if playing else [puzzle.words[p].item for p in sorted(state.learned)],
        again=[puzzle.words[p].item for p in others],
    )
