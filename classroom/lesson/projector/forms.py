from django import forms

from classroom.lesson.fields import pairs_field
from dictionary.levels import Level
from games.dealing import Options
from games.memory.game import MemoryOptions
from games.models import Game
from games.play import MOVE_ID
from games.registry import GAMES


class NextBoardForm(MemoryOptions):
    """The game and its options, for a board that is not like the last."""

    kind = forms.ChoiceField(
        label="Game",
        choices=[(kind, game.name) for kind, game in GAMES.items()],
        widget=forms.RadioSelect,
    )
    level = forms.TypedChoiceField(choices=Level.choices, coerce=int, required=False)
    pairs = pairs_field()
    any_topic = forms.BooleanField(label="Take the long word from any topic", required=False)

    @classmethod
    def like(cls, game: Game) -> "NextBoardForm":
        return cls(initial={"level": Level.ELEMENTARY, "kind": game.kind} | game.options)

    def options_after(self, game: Game) -> Options:
        return dict(game.options | self.cleaned_data)


class TeamsForm(forms.Form):
    teams = forms.TypedChoiceField(
        choices=[(count, count) for count in (0, 2, 3, 4)],
        coerce=int,
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose two to four teams."),
    )


class PassForm(forms.Form):
    pass_id = forms.RegexField(
        rf"\A{MOVE_ID.pattern}\Z",
        error_messages=dict.fromkeys(["required", "invalid"], "That pass was not understood."),
    )
