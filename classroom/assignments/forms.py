"""The teacher's forms for setting and changing an assignment."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils import timezone

from classroom.accounts.models import User
from classroom.assignments import times
from classroom.assignments.models import Assignment
from classroom.assignments.setting import TITLE_LENGTH, copy_assignment, create_assignment
from classroom.classes.access import classes_taught
from classroom.classes.models import SchoolClass
from classroom.classes.short_names import in_name_order
from classroom.play.forms import grouped_choices
from classroom.site.merging import MergingForm
from dictionary.builtin.starters import mix_slug
from dictionary.levels import Level
from dictionary.models import WordList
from dictionary.text import tidy
from games.dealing import DealError
from games.kinds import GameKind, OptionsForm
from games.registry import GAMES, kind_choices

MOST_TRIES = 99
FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2099, 12, 31)


def day_field(label: str, required: bool = False) -> forms.DateField:
    out_of_range = f"Choose a date from {FIRST_DAY.year} to {LAST_DAY.year}."
    return forms.DateField(
        label=label,
        required=required,
        validators=[
            MinValueValidator(FIRST_DAY, out_of_range),
            MaxValueValidator(LAST_DAY, out_of_range),
        ],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )


def time_field(label: str, help_text: str) -> forms.TimeField:
    widget = forms.TimeInput({"type": "time"}, "%H:%M")
    return forms.TimeField(label=label, required=False, help_text=help_text, widget=widget)


def typed_moment(form: forms.Form, name: str, zone: ZoneInfo) -> datetime | None:
    """What the fields `name_day` and `name_time` mean. A fault is put on the form."""
    day, at = form.cleaned_data.get(f"{name}_day"), form.cleaned_data.get(f"{name}_time")
    if day is None:
        if at is not None and f"{name}_day" not in form.errors:
            form.add_error(f"{name}_day", "Choose a date to go with the time.")
        return None
    try:
        return times.moment(day, at, zone, is_end=name == "due")
    except times.SkippedTimeError:
        form.add_error(f"{name}_time", times.SKIPPED.format(at))
        return None


def classes_field(
    label: str, classes: Iterable[SchoolClass], required: bool = False
) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label,
        choices=[(each.pk, each.name) for each in classes],
        required=required,
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": "Tick at least one class.",
            "invalid_choice": "One of those classes is not yours any more.",
        },
    )


def teachers_options(game: GameKind, data: Any, prefix: str) -> OptionsForm:
    form = game.form(data, prefix=prefix)
    if level := form.fields.get("level"):
        level.choices = [("", "Each student’s own"), *Level.choices]  # type: ignore[attr-defined]
        level.help_text = "On a shared board, that means the class’s level."
    form.ready_for_teacher()
    return form


class TermsForm(forms.Form):
    """What can be changed afterwards too: the title, who, when and how often."""

    title = forms.CharField(max_length=TITLE_LENGTH, widget=forms.TextInput({"dir": "auto"}))
    who = forms.ChoiceField(
        label="Who is it for?",
        choices=[("class", "The whole class"), ("chosen", "Chosen students")],
        initial="class",
        required=False,
        widget=forms.RadioSelect,
    )
    # Not a model field, which would pass an impossibly large id on to the database.
    chosen = forms.MultipleChoiceField(
        label="Students",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": "One of those students is not in this class."},
    )
    opens_day = day_field("Opens on")
    opens_time = time_field("Opens at", "If empty, the start of that day.")
    due_day = day_field("Due on")
    due_time = time_field("Due at", "If empty, the end of that day.")
    tries = forms.IntegerField(
        label="Tries allowed",
        min_value=1,
        max_value=MOST_TRIES,
        required=False,
        help_text="Leave it empty for any number. The best try counts.",
    )
    leaderboard = forms.BooleanField(
        label="Show the class a leaderboard",
        required=False,
        help_text="It shows short names, and ranks first tries by result, then time.",
    )

    def __init__(self, school_class: SchoolClass, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.school_class = school_class
        self.students = {
            str(student.pk): student for student in in_name_order(school_class.students())
        }
        self.fields["chosen"].choices = list(self.students.items())  # type: ignore[attr-defined]

    def clean_chosen(self) -> list[User]:
        return [self.students[pk] for pk in self.cleaned_data["chosen"]]

    def clean_title(self) -> str:
        title = tidy(self.cleaned_data["title"])
        if not title and self.fields["title"].required:
            raise forms.ValidationError("Give it a title.")
        return title

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("who") != "chosen":
            data["chosen"] = []
        elif "chosen" in data and not data["chosen"]:
            self.add_error("chosen", "Tick at least one student, or choose the whole class.")
        zone = self.school_class.zone
        opens, due = typed_moment(self, "opens", zone), typed_moment(self, "due", zone)
        if opens and due and due <= opens:
            self.add_error("due_day", "It must be due after it opens.")
        data |= {"opens_at": opens, "due_at": due}

    def terms(self) -> dict[str, Any]:
        names = ("title", "chosen", "opens_at", "due_at", "tries", "leaderboard")
        return {name: self.cleaned_data.get(name, False) for name in names}


class EditForm(MergingForm, TermsForm):
    refresh = forms.BooleanField(
        label="Use the list as it is now",
        required=False,
        help_text="For games that have not started. Games already started keep their words.",
    )

    def __init__(self, assignment: Assignment, data: Any) -> None:
        school_class = assignment.school_class
        initial: dict[str, Any] = {
            "title": assignment.title,
            "who": "class" if assignment.whole_class else "chosen",
            "chosen": list(assignment.chosen.values_list("pk", flat=True)),
            "tries": assignment.tries,
            "leaderboard": assignment.leaderboard,
        }
        for name, when in (("opens", assignment.opens_at), ("due", assignment.due_at)):
            if when:
                typed = times.as_typed(when, school_class.zone, is_end=name == "due")
                initial[f"{name}_day"], initial[f"{name}_time"] = typed
        super().__init__(school_class, data, initial)
        if not assignment.same_board:
            del self.fields["leaderboard"]


class NewForm(TermsForm):
    kind = forms.ChoiceField(label="Game", choices=kind_choices, widget=forms.RadioSelect)
    board = forms.ChoiceField(
        label="Boards",
        choices=[("fresh", "A fresh board for each try"), ("same", "The same board for everyone")],
        initial="fresh",
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(
        self, teacher: User, school_class: SchoolClass, data: Any, initial: dict[str, Any]
    ) -> None:
        super().__init__(school_class, data, initial)
        self.fields["title"].required = False
        fewer = "".join(
            f" A {game.name} has {game.tries}." for game in GAMES.values() if game.tries
        )
        self.fields["tries"].help_text = f"If empty, any number.{fewer} The best try counts."
        self.fields["title"].help_text = "If empty, the names of the game and the list."
        self.lists = WordList.objects.usable_by(teacher)
        self.fields["list"] = forms.ModelChoiceField(
            self.lists,
            label="Words",
            required=False,
            error_messages={"invalid_choice": "That list is not here any more. Choose another."},
        )
        blank = ("", "No list: any topic, or just pictures")
        self.fields["list"].widget.choices = [blank, *grouped_choices(self.lists)]
        others = classes_taught(teacher).filter(archived_at=None).exclude(pk=school_class.pk)
        self.other_classes = {str(each.pk): each for each in others}
        self.fields["also"] = classes_field("Also give it to", others)
        self.option_forms = {kind: self._option_form(game) for kind, game in GAMES.items()}

    def _option_form(self, game: GameKind) -> OptionsForm:
        is_chosen = self.is_bound and self.data.get("kind") == game.kind
        return teachers_options(game, self.data if is_chosen else None, game.kind)

    def clean(self) -> None:
        super().clean()
        due = self.cleaned_data["due_at"]
        if due and due < timezone.now() and "due_day" not in self.errors:
            self.add_error("due_day", "That time has already passed.")
        if self.cleaned_data.get("also") and self.cleaned_data.get("chosen"):
            self.add_error("also", "Chosen students are of one class. Untick the other classes.")

    def save(self) -> Assignment | None:
        """The new assignment, or None with the reason on the form."""
        if not (self.is_valid() and self.option_forms[self.cleaned_data["kind"]].is_valid()):
            return None
        kind = self.cleaned_data["kind"]
        options = self.option_forms[kind].options()
        try:
            assignment = create_assignment(
                self.school_class,
                kind,
                options,
                word_list=self._word_list(GAMES[kind], options),
                same_board=self.cleaned_data["board"] == "same",
                **self.terms(),
            )
        except DealError as error:
            self.add_error(None, str(error))
            return None
        for pk in dict.fromkeys(self.cleaned_data["also"]):
            other = self.other_classes[pk]
            dates = {
                name: times.same_on_the_clock(when, self.school_class.zone, other.zone)
                for name in ("opens_at", "due_at")
                if (when := getattr(assignment, name))
            }
            copy_assignment(assignment, other, **dates)
        return assignment

    def _word_list(self, game: GameKind, options: dict[str, Any]) -> WordList | None:
        word_list: WordList | None = self.cleaned_data["list"]
        if game.wants_list(options) is False:
            return None
        if word_list is None and game.wants_list(options):
            return self.lists.filter(starter=mix_slug(self.school_class.level)).first()
        return word_list
