from typing import Any

from games.questions.sheet import AnswerLine
from games.quiz.rules import ACCEPTED, ANSWERED, WITHDRAWN, Puzzle, State
from games.sheets import Line, Reader


class SheetLine(AnswerLine):
    names = Line.names | {
        ANSWERED: ("Wrong", "warning"),  # unless it scored
        ACCEPTED: ("Accepted by a teacher", "success"),
        WITHDRAWN: ("No longer accepted", "warning"),
    }


class _RightLine(SheetLine):
    names = SheetLine.names | {ANSWERED: ("Right", "success")}


def reader(puzzle: Puzzle) -> Reader:
    return lambda outcome: (_RightLine if outcome.points else SheetLine).of(outcome)


def board(puzzle: Puzzle, state: State) -> dict[str, Any]:
    return {
        "right": len(state.right),
        "answered": len(state.answers),
        "left": [word.item.text for word in puzzle.words[len(state.answers) :]],
    }
