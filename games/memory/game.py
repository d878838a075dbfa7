from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine import RefusalError, Source
from games.kinds import GameKind, OptionsForm
from games.memory import dealer, rules, view

MODES = {
    "emoji": gettext_lazy("Two pictures"),
    "picture": gettext_lazy("Word and picture"),
    "meaning": gettext_lazy("Word and meaning"),
    "translation": gettext_lazy("Word and translation"),
    "word": gettext_lazy("The same word twice"),
}


class MemoryOptions(OptionsForm):
    pairs = forms.TypedChoiceField(
        label=gettext_lazy("Pairs"),
        choices=[(size, size) for size in dealer.SIZES],
        coerce=int,
        required=False,
        initial=dealer.USUAL_SIZE,
        error_messages={"invalid_choice": gettext_lazy("Choose 4, 6, 8, 18, 32 or 50 pairs.")},
    )
    mode = forms.ChoiceField(
        label=gettext_lazy("What to match"),
        choices=[("", gettext_lazy("Choose for me")), *MODES.items()],
        required=False,
    )


def explain(refusal: RefusalError) -> str:
    if refusal.reason == "no_list":
        return _("Choose a list to play from.")
    if refusal.facts["mode"] == "word" and refusal.facts["wanted"] == min(dealer.SIZES):
        return _("Memory needs at least %(wanted)d different words. Add more.") % refusal.facts
    sentences = {
        "picture": _("Words with a picture of their own in this list: %(has)d."),
        "meaning": _("Words with a meaning of their own in this list: %(has)d."),
        "translation": _("Words with a translation of their own in this list: %(has)d."),
        "word": _("Different words in this list: %(has)d."),
    }
    advice = _(
        "This board needs %(wanted)d. Add more, or choose fewer pairs or another way to match."
    )
    return f"{sentences[str(refusal.facts['mode'])]} {advice}" % refusal.facts


def offer(source: Source) -> str:
    offers = []
    for mode in dealer.LIST_MODES:
        has = dealer.capacity(source.material, mode) if source.material else 0
        if sizes := [size for size in dealer.SIZES if size <= has]:
            offers.append(f"{MODES[mode]}: up to {max(sizes)} pairs.")
    return " ".join(offers)


def result(game: Any) -> str:
    return ngettext(
        "%(found)d of %(pairs)d pairs, %(count)d turn",
        "%(found)d of %(pairs)d pairs, %(count)d turns",
        game.score,
    ) % {"found": game.reached, "pairs": game.goal, "count": game.score}


MEMORY = GameKind(
    kind="memory",
    name="Memory",
    blurb=gettext_lazy("Turn over cards and find the pairs."),
    rules=rules,
    form=MemoryOptions,
    deal=dealer.deal,
    view=view.view,
    explain=explain,
    offer=offer,
    result=result,
    ranking=("-reached", "score"),
)
