"""What a MakeWords board may show."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from dictionary.material import FORM_NAMES, Lexeme
from games.engine import Outcome, Status
from games.makewords.rules import REFUSALS, Puzzle, State, missed

STARS = 3
MASK = "•••"


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    verdict: str
    points: int = 0
    bonus: bool = False
    meaning: str = ""
    letters: str = ""
    close: bool = False


@dataclass(frozen=True, slots=True)
class Hint:
    pattern: str  # the first letter, and a blank for each of the others
    first: str
    length: int
    meaning: str
    form: str


@dataclass(frozen=True, slots=True)
class View:
    status: Status
    language: str
    root: str
    root_meaning: str
    score: int
    reached: int
    goal: int
    stars: int
    offers_hints: bool
    left: list[tuple[int, int]]  # (length, level words of that length not yet found)
    hints: list[Hint]
    lines: list[Line]  # newest first
    missed: list[Lexeme]
    verdict: str  # of the latest move
    line: Line | None  # of the latest move

    @property
    def star_row(self) -> str:
        return "★" * self.stars + "☆" * (STARS - self.stars)

    @property
    def explains_missed(self) -> bool:
        return any(word.meaning for word in self.missed)


def stars_for(reached: int, goal: int) -> int:
    """A star for each third of the goal."""
    return min(STARS, reached * STARS // goal) if goal else 0


def line_for(puzzle: Puzzle, outcome: Outcome) -> Line:
    word, verdict = outcome.detail["word"], outcome.verdict
    known = puzzle.lexemes.get(word)
    # On a projector only clean words that count are shown: anything else may be rude.
    unfit = known.quiet if known else not (puzzle.counts(word) or word == puzzle.root)
    masked = verdict == "not_allowed" or (puzzle.public and unfit)
    return Line(
        text=MASK if masked else outcome.detail["typed"],
        verdict=verdict,
        points=outcome.points,
        bonus=verdict == "accepted" and word not in puzzle.target_words,
        meaning=known.explanation if known and verdict == "accepted" and not masked else "",
        letters="" if masked else _listed(outcome.detail.get("letters", "")),
        close="close_to" in outcome.detail,
    )


def _listed(letters: str) -> str:
    """A space is shown in quotation marks, as a child knows no sign for one."""
    return ", ".join("“\xa0”" if letter == " " else letter for letter in letters)


def _hint(word: Lexeme) -> Hint:
    pattern = " ".join([word.text[0], *"_" * (len(word.text) - 1)])
    form = FORM_NAMES.get(word.form, "")
    return Hint(pattern, word.text[0], len(word.text), word.meaning, form)


def view(puzzle: Puzzle, state: State, outcomes: Sequence[Outcome], whole: bool) -> View:
    unfound = puzzle.target_words.difference(state.found)
    reached = len(puzzle.targets) - len(unfound)
    playing = state.status is Status.PLAYING
    entries = ("accepted", *REFUSALS)
    lines = [line_for(puzzle, each) for each in reversed(outcomes) if each.verdict in entries]
    verdict = outcomes[-1].verdict if outcomes else ""
    open_hints = [word for word in reversed(state.hinted) if playing and word in unfound]
    return View(
        status=state.status,
        language=puzzle.language,
        root=puzzle.root,
        root_meaning=puzzle.root_meaning,
        score=state.score,
        reached=reached,
        goal=puzzle.goal,
        stars=stars_for(reached, puzzle.goal),
        offers_hints=not puzzle.no_hints,
        left=sorted(Counter(map(len, unfound)).items()),
        hints=[_hint(puzzle.lexemes[word]) for word in open_hints],
        lines=lines,
        missed=[] if playing else missed(puzzle, state),
        verdict=verdict,
        line=lines[0] if verdict in entries else None,
    )
