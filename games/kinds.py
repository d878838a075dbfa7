"""What a game is made of, as the rest of the site meets it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any

from django import forms

from games.engine import Outcome, RefusalError, Rules, Source

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise


class OptionsForm(forms.Form):
    """A game's options. Every field is optional."""

    def options(self) -> dict[str, Any]:
        """The choices that were made, as JSON. They are also valid data for this form."""
        chosen = {name: getattr(value, "pk", value) for name, value in self.cleaned_data.items()}
        return {name: value for name, value in chosen.items() if value}


@dataclass(frozen=True)
class GameKind:
    kind: str
    name: "_StrOrPromise"
    blurb: "_StrOrPromise"
    rules: Rules
    form: type[OptionsForm]
    # (options, source, generator) -> a self-contained puzzle. It ends, or raises RefusalError.
    deal: Callable[[Any, Source, Random], Any]
    # (puzzle, state, outcomes, whole) -> all that a board's template may know. Unless `whole`,
    # `outcomes` is the latest one alone and the view holds only what that changed.
    view: Callable[[Any, Any, Sequence[Outcome], bool], Any]
    explain: Callable[[RefusalError], str]
    # What a teacher is told that the game can make from a source that deals.
    offer: Callable[[Source], str]
    # A game's figures in a few words, and the order of games from best to worst.
    result: Callable[[Any], str]
    ranking: tuple[str, ...]
    needs_list: bool = False
