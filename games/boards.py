"""Renders boards. A board's template gets the game's `view` and nothing else of the game."""

from collections.abc import Sequence
from typing import Any

from django.template import Context, Engine
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games import engine
from games.engine import Outcome
from games.models import Game
from games.play import Played
from games.records import outcomes_of, puzzle_of, state_of
from games.registry import GAMES


def view_of(game: Game) -> Any:
    """For a page that includes games/stage.html."""
    return GAMES[game.kind].view(puzzle_of(game), state_of(game), outcomes_of(game), True)


def changes(played: Played) -> SafeString:
    """The fragments that a new move changed."""
    return _update(played.kind, played.puzzle, played.state, [played.outcome], whole=False)


def everything(game: Game) -> SafeString:
    """Every fragment, for a page that may have missed some moves."""
    return _update(game.kind, puzzle_of(game), state_of(game), outcomes_of(game), whole=True)


def _update(
    kind: str, puzzle: Any, state: Any, outcomes: Sequence[Outcome], whole: bool
) -> SafeString:
    view = GAMES[kind].view(puzzle, state, outcomes, whole)
    # No number on a board needs localising, which is slow.
    context = Context({"view": view, "whole": whole}, use_l10n=False)
    return Engine.get_default().get_template(f"games/{kind}/update.html").render(context)


def complaint(outcome: Outcome) -> str:
    """Why a malformed move was not taken. An empty entry needs no remark."""
    sentences = {
        "empty": "",
        "word_too_long": _("A word can have at most %(limit)d letters."),
        "too_many_moves": _("A game can have at most %(limit)d moves. Please finish this one."),
        engine.MALFORMED: _("That move was not understood. Please try again."),
    }
    return sentences[outcome.detail["reason"]] % outcome.detail
