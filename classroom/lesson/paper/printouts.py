"""What each printout's template is given. The same choices and seed give the same pages."""

from collections.abc import Callable, Iterable
from itertools import groupby
from random import Random
from typing import Any

from django.core.paginator import Paginator

from classroom.lesson.paper.connections import different_worksheets, same_worksheets
from classroom.lesson.paper.forms import ConnectionsForm, MakeWordsForm, MemoryForm, WordListForm
from games.dealing import DealError, deal
from games.engine import Source
from games.makewords.rules import points_for

Context = dict[str, Any]

CLUES = 5
WRITING_LINES = 30
CARDS_IN_A_ROW = 4
WORDS_IN_A_PART = 300


def connections(form: ConnectionsForm, source: Source) -> Context:
    different = form.cleaned_data["different"]
    make = different_worksheets if different else same_worksheets
    sheets = make(source, form.readers(), form.cleaned_data["seed"])
    return {"sheets": sheets, "keys": sheets if different else sheets[:1], "different": different}


def makewords(form: MakeWordsForm, source: Source) -> Context:
    puzzle = _deal("makewords", form.cleaned_data, source, ("level", "root"))
    fit = [word.text for word in puzzle.explained if not word.quiet]
    return {
        "readers": form.readers(),
        "puzzle": puzzle,
        "clues": [word for word in puzzle.targets if word.meaning and not word.form][:CLUES],
        "lines": range(WRITING_LINES),
        "points": [(length, points_for("x" * length)) for length in range(2, 9)],
        "level_words": _by_length(puzzle.target_words),
        "other_words": _by_length([*fit, *puzzle.bonus]),
    }


def memory(form: MemoryForm, source: Source) -> Context:
    puzzle = _deal("memory", form.cleaned_data, source, ("pairs", "mode"))
    cards = puzzle.cards
    paired = sorted(cards, key=lambda card: (card.pair, card.shows != "word"))
    return {
        "rows": [cards[at : at + CARDS_IN_A_ROW] for at in range(0, len(cards), CARDS_IN_A_ROW)],
        "pairs": list(zip(paired[::2], paired[1::2], strict=True)),
    }


def words(form: WordListForm, source: Source) -> Context:
    groups = source.material.groups if source.material else ()
    rows = [(group.name, item) for group in groups for item in group.items]
    if not rows:
        raise DealError("This list has no words yet. Add some first.")
    page = Paginator(rows, WORDS_IN_A_PART).get_page(form.data.get("page"))
    has = {
        column: any(getattr(item, column) for _, item in rows)
        for column in ("picture", "meaning", "translation")
    }
    blank = form.cleaned_data["blank"]
    if blank == "words" and not any(has.values()):
        raise DealError("Blank words need a picture, meaning or translation as a clue. Add some.")
    if blank == "meanings" and not has["meaning"]:
        raise DealError("This list has no meanings to put in the answer key. Add some.")
    return {"page": page, "has": has, "columns": 2 + sum(has.values()), "blank": blank}


def _deal(kind: str, chosen: Context, source: Source, names: Iterable[str]) -> Any:
    options = {name: chosen[name] for name in names if chosen[name]}
    return deal(kind, options, source, Random(chosen["seed"]))


def _by_length(texts: Iterable[str]) -> list[tuple[int, int, list[str]]]:
    """(letters, points, words), shortest first."""
    ordered = sorted(texts, key=lambda text: (len(text), text))
    return [(size, points_for("x" * size), list(same)) for size, same in groupby(ordered, len)]


PRINTOUTS: dict[str, Callable[[Any, Source], Context]] = {
    "connections": connections,
    "makewords": makewords,
    "memory": memory,
    "words": words,
}
