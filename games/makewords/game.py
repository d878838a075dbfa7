from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from dictionary.levels import Level
from dictionary.material import ROOT_MAX_LETTERS, ROOT_MIN_LETTERS
from dictionary.models import Dictionary
from games.engine import RefusalError, Source
from games.kinds import NO_TYPING_AIDS, GameKind, OptionsForm
from games.makewords import (
    dealer,
    evidence,
    listed,
    measure,
    paper,
    redealing,
    report,
    rules,
    sheet,
    view,
)


class MakeWordsOptions(OptionsForm):
    level = forms.TypedChoiceField(
        label=gettext_lazy("Level"), choices=Level.choices, coerce=int, required=False
    )
    root = forms.CharField(
        label=gettext_lazy("Your own long word"),
        required=False,
        widget=forms.TextInput(attrs=NO_TYPING_AIDS),
    )
    dictionary = forms.ModelChoiceField(
        Dictionary.objects.playable().filter(builtin=False),
        label=gettext_lazy("Dictionary"),
        empty_label="English",
        required=False,
    )
    hide_root = forms.BooleanField(
        label=gettext_lazy("Hide the long word, if it is from the list"),
        required=False,
        initial=True,
    )
    no_hints = forms.BooleanField(label="Turn hints off", required=False)

    def ready_for_teacher(self) -> None:
        if not Dictionary.objects.playable().filter(builtin=False).exists():
            del self.fields["dictionary"]


class ProjectorOptions(OptionsForm):
    level = MakeWordsOptions.base_fields["level"]
    hide_root = MakeWordsOptions.base_fields["hide_root"]
    any_topic = forms.BooleanField(label="Take the long word from any topic", required=False)


def explain(refusal: RefusalError) -> str:
    sentences = {
        "root_not_letters": _("The long word must be one word, with letters only."),
        "root_length": _("The long word must have %(least)d to %(most)d letters."),
        "root_not_allowed": _("That word is not used here. Choose another one."),
        "root_makes_nothing": _(
            "No words of this level can be made from “%(root)s”. Try another word or level."
        ),
        "no_roots": _(
            "This dictionary is too small: it has no word of %(least)d letters or more "
            "that makes %(words)d other words. You can type your own long word."
        ),
        "no_dictionary": _("There is no dictionary in this list's language. Upload one first."),
        "list_has_no_root": _(
            "MakeWords needs a word of %(least)d letters or more, and this list has none. Add one."
        ),
        "list_roots_poor": _(
            "No long word in this list makes %(words)d words of this level. "
            "Choose a higher level, or add a longer word with many different letters."
        ),
    }
    return sentences[refusal.reason] % refusal.facts


def offer(source: Source) -> str:
    if not any(listed.rich_roots(source)):
        return "Its short words hide inside a long word from the dictionary."
    return f"Each game takes one of its words of {ROOT_MIN_LETTERS} to {ROOT_MAX_LETTERS} letters."


def result(game: Any) -> str:
    if game.reached > game.goal:
        sentence = ngettext(
            "%(found)d words (goal: %(goal)d), %(count)d point",
            "%(found)d words (goal: %(goal)d), %(count)d points",
            game.score,
        )
    else:
        sentence = ngettext(
            "%(found)d of %(goal)d words, %(count)d point",
            "%(found)d of %(goal)d words, %(count)d points",
            game.score,
        )
    return sentence % {"found": game.reached, "goal": game.goal, "count": game.score}


MAKEWORDS = GameKind(
    kind="makewords",
    name="MakeWords",
    blurb=gettext_lazy("Make small words from one long word."),
    rules=rules,
    form=MakeWordsOptions,
    deal=dealer.deal,
    view=view.view,
    explain=explain,
    offer=offer,
    result=result,
    ranking=("-score", "hints"),
    from_dictionary=True,
    typed_answer="root",
    marks_words=True,
    daily=lambda source, level: [{"root": root} for root in source.words.all_roots(level)],
    words=lambda puzzle: puzzle.target_words,
    answers=lambda puzzle: [puzzle.root],
    ends_turn=("accepted", "not_a_word", "invalid_letters", "not_allowed"),
    projector_form=ProjectorOptions,
    practises=listed.words_practised,
    preselected={"hide_root": True},
    allowed=rules.allowed,
    reruled=dealer.reruled,
    printout=paper.WritingSheet,
    findings=evidence.findings,
    mend=redealing.mend,
    review=redealing.review,
    reader=sheet.reader,
    sheet=sheet.board,
    reported=report.VERDICTS,
    figures=report.figures,
    measure=measure.MEASURE,
)
