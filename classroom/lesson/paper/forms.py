"""What a teacher chooses for each printout. The choices and the seed make up its address."""

from typing import Any

from django import forms

from classroom.accounts.models import User
from classroom.classes.access import classes_taught
from classroom.classes.short_names import in_name_order
from classroom.lesson.fields import pairs_field
from dictionary.levels import Level
from games.makewords.game import MakeWordsOptions
from games.memory.game import MemoryOptions

MOST_COPIES = 100
LARGEST_SEED = 999_999_999


class PaperForm(forms.Form):
    title = ""
    blurb = ""

    seed = forms.IntegerField(
        min_value=0,
        max_value=LARGEST_SEED,
        required=False,
        widget=forms.HiddenInput,
        error_messages=dict.fromkeys(
            ["invalid", "min_value", "max_value"],
            "The seed in that address is damaged. Make the sheets again.",
        ),
    )

    def __init__(self, teacher: User, data: Any = None, **arguments: Any) -> None:
        super().__init__(data, **arguments)


class WorksheetForm(PaperForm):
    school_class = forms.TypedChoiceField(
        label="Print names from",
        required=False,
        error_messages={"invalid_choice": "Choose one of your classes."},
    )
    copies = forms.IntegerField(
        label="Copies, if without names",
        min_value=1,
        max_value=MOST_COPIES,
        initial=1,
        required=False,
        error_messages=dict.fromkeys(
            ["invalid", "min_value", "max_value"], f"Choose 1 to {MOST_COPIES} copies."
        ),
    )

    def __init__(self, teacher: User, data: Any = None, **arguments: Any) -> None:
        super().__init__(teacher, data, **arguments)
        self.classes = {str(c.pk): c for c in classes_taught(teacher).filter(archived_at=None)}
        field: Any = self.fields["school_class"]
        field.choices = [("", "No names"), *((pk, c.name) for pk, c in self.classes.items())]

    def clean_school_class(self) -> list[User]:
        """Its students."""
        school_class = self.classes.get(self.cleaned_data["school_class"])
        students = in_name_order(school_class.students()) if school_class else []
        if school_class and not students:
            raise forms.ValidationError("That class has no students yet. Print copies instead.")
        return students

    def readers(self) -> list[User | None]:
        """For each sheet its student, or None where she writes her own name."""
        return [*self.cleaned_data["school_class"]] or [None] * (self.cleaned_data["copies"] or 1)


class ConnectionsForm(WorksheetForm):
    title = "Connections worksheet"
    blurb = "Sixteen words to sort into four groups."

    different = forms.BooleanField(label="A different board on each sheet", required=False)


class MakeWordsForm(WorksheetForm):
    title = "MakeWords sheet"
    blurb = "One long word, a few clues, and lines to write on."
    field_order = ["level", "root"]

    level = forms.TypedChoiceField(choices=Level.choices, coerce=int, required=False)
    root = forms.CharField(
        label="Long word",
        help_text="Or leave it to the list.",
        required=False,
        widget=MakeWordsOptions.base_fields["root"].widget,
    )


class MemoryForm(PaperForm):
    title = "Memory cards"
    blurb = "Cards to cut out, sixteen to a page."

    pairs = pairs_field()
    mode = MemoryOptions.base_fields["mode"]


class WordListForm(PaperForm):
    title = "Word list"
    blurb = "Every word with its picture and meaning, to learn from or to fill in."

    blank = forms.ChoiceField(
        label="Leave blank",
        choices=[("", "Nothing"), ("words", "The words"), ("meanings", "The meanings")],
        help_text="A list with blanks comes with an answer key.",
        required=False,
    )


FORMS: dict[str, type[PaperForm]] = {
    "connections": ConnectionsForm,
    "makewords": MakeWordsForm,
    "memory": MemoryForm,
    "words": WordListForm,
}
