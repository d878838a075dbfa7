"""What a MakeWords board may show."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from dictionary.material import FORM_NAMES, Item, Lexeme
from games.engine import Outcome, Status
from games.makewords import rules
from games.makewords.missed import worth_learning
from games.makewords.rules import REFUSALS, Puzzle, State, missed, misspelt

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
    scarce: tuple[tuple[str, int], ...] = ()  # letters used too often, and how many there are
    quiet: bool = False  # it scores, and gets no praise
    word: str = ""  # as it is compared
    entry: Item | None = None  # if the word is the list's


@dataclass(frozen=True, slots=True)
class Shown(Lexeme):
    spelling: str = ""  # with its capitals
    entry: Item | None = None


def as_shown(word: Lexeme, puzzle: Puzzle) -> Shown:
    entry = puzzle.listed.get(word.text)
    values = {each.name: getattr(word, each.name) for each in fields(Lexeme)}
    shown = Shown(**values, spelling=word.written(puzzle.language), entry=entry)
    return replace(shown, form="", meaning=entry.meaning) if entry and entry.meaning else shown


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
    long_words_lacking: int = 0  # once short words bring her no nearer the goal
    to_learn: Sequence[Lexeme] = ()  # the missed words that are shown first
    public: bool = False
    letters: str = ""  # on the tiles
    entry: Item | None = None  # the list's for the root, once that may show
    clue: Item | None = None  # until then
    hides_root: bool = False

    @property
    def most_stars(self) -> int:
        return STARS + self.hides_root

    @property
    def other_missed(self) -> list[Lexeme]:
        shown = {word.text for word in self.to_learn}
        return [word for word in self.missed if word.text not in shown]

    @property
    def star_row(self) -> str:
        return "★" * self.stars + "☆" * (self.most_stars - self.stars)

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
    lacking = "" if masked else outcome.detail.get("letters", "")
    quiet = bool(known and known.quiet)
    return Line(
        text=MASK if masked else outcome.detail["typed"],
        verdict=verdict,
        points=outcome.points,
        bonus=verdict == "accepted" and word not in puzzle.target_words and not quiet,
        meaning=as_shown(known, puzzle).explanation
        if known and verdict == "accepted" and not masked
        else "",
        letters=_listed([letter for letter in lacking if letter not in puzzle.root]),
        close=bool(misspelt(outcome, puzzle.language)),
        scarce=tuple((each, puzzle.root.count(each)) for each in lacking if each in puzzle.root),
        quiet=quiet,
        word="" if masked else word,
        entry=puzzle.listed.get(word) if verdict == "accepted" else None,
    )


def _listed(letters: list[str]) -> str:
    """A space is shown in quotation marks, as a child knows no sign for one."""
    return ", ".join("“\xa0”" if letter == " " else letter for letter in letters)


def _hint(word: Lexeme, language: str) -> Hint:
    first = word.written(language)[0]
    pattern = " ".join([first, *"_" * (len(word.text) - 1)])
    form = FORM_NAMES.get(word.form, "")
    return Hint(pattern, first, len(word.text), word.meaning, form)


def view(puzzle: Puzzle, state: State, outcomes: Sequence[Outcome], whole: bool) -> View:
    unfound = puzzle.target_words.difference(state.found)
    reached = rules.summary(puzzle, state).reached
    lacking = rules.long_words_lacking(puzzle, state)
    playing = state.status is Status.PLAYING
    entries = ("accepted", *REFUSALS)
    lines = [line_for(puzzle, each) for each in reversed(outcomes) if each.verdict in entries]
    allowed = {each.detail["word"] for each in outcomes if "forgiven" in each.detail}
    lines = [line for line in lines if line.verdict != "not_a_word" or line.word not in allowed]
    unseen = [] if playing else [as_shown(word, puzzle) for word in missed(puzzle, state)]
    tried = {
        puzzle.root,
        *state.hinted,
        *(misspelt(each, puzzle.language) for each in outcomes if unseen),
    }
    verdict = outcomes[-1].verdict if outcomes else ""
    open_hints = [word for word in reversed(state.hinted) if playing and word in unfound]
    found_root = puzzle.root in state.found
    is_secret = bool(puzzle.letters) and playing and not found_root
    return View(
        status=state.status,
        language=puzzle.language,
        root="" if is_secret else puzzle.root,
        root_meaning="" if is_secret else puzzle.root_meaning,
        score=state.score,
        reached=reached,
        goal=puzzle.goal,
        stars=stars_for(reached, puzzle.goal) + found_root,
        offers_hints=not puzzle.no_hints,
        left=sorted(Counter(map(len, unfound)).items()),
        hints=[_hint(puzzle.lexemes[word], puzzle.language) for word in open_hints],
        lines=lines,
        missed=list(unseen),
        verdict=verdict,
        line=lines[0] if verdict in entries else None,
        long_words_lacking=lacking if reached + lacking >= puzzle.goal else 0,
        to_learn=worth_learning(unseen, tried),
        public=puzzle.public,
        letters=puzzle.letters or puzzle.root,
        entry=None if is_secret else puzzle.listed.get(puzzle.root),
        clue=puzzle.clue if is_secret else None,
        hides_root=bool(puzzle.letters),
    )
