from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from django import forms

from dictionary import fields, limits
from dictionary.languages import language_code, own_code
from dictionary.levels import Level
from dictionary.lists.columns import Column, column_named
from dictionary.lists.pictures import picture_problem
from dictionary.lists.revisions import (
    ITEM_FIELDS,
    SETTINGS_FIELDS,
    Conflict,
    Refusal,
    settings_stamp,
)
from dictionary.lists.transfer import groups_of
from dictionary.material import Group, Item
from dictionary.models import WordList
from dictionary.reading import ListReading, ReadError, read_added, read_typed, split_words
from dictionary.reading._plan import PASSED_OVER
from dictionary.reading.phrases import is_picture, split_pair
from dictionary.reading.results import excerpt
from dictionary.text import normalise
from dictionary.words.languages import NAMES

_NO_HEADING = "(this category)"


def language_choices() -> list[tuple[str, str]]:
    others = sorted((pair for pair in NAMES.items() if pair[0] != "en"), key=lambda pair: pair[1])
    return [("en", "English"), *others, ("und", "Another language")]


class TidyField(fields.TidyField):
    """One line of text. Too long an entry is refused by name, never cut short by the browser."""

    default_error_messages = {
        "max_length": "This has %(show_value)d characters, and the limit is %(limit_value)d."
    }

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"dir": "auto", "autocomplete": "off"}


class ListForm(forms.Form):
    def refuse(self, refusal: Refusal) -> None:
        self.add_error(None, str(refusal))
        if isinstance(refusal, Conflict):
            self.data = {**dict(self.data.items()), "seen": refusal.stamp}

    @property
    def typed(self) -> str:
        """What the teacher typed, for when the form's place on the page has gone."""
        return "\n".join(str(field.data) for field in self.visible_fields() if field.data)


class StampedForm(ListForm):
    """Carries a stamp of the values that it started from, to tell if they have since changed."""

    seen = TidyField(required=False, widget=forms.HiddenInput)


class WordForm(StampedForm):
    text = TidyField(label="Word", max_length=limits.ENTRY_LENGTH)
    picture = TidyField(required=False, max_length=limits.PICTURE_LENGTH)
    meaning = TidyField(required=False, max_length=limits.MEANING_LENGTH)
    example = TidyField(required=False, max_length=limits.EXAMPLE_LENGTH)
    translation = TidyField(required=False, max_length=limits.TRANSLATION_LENGTH)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """It gains a field for each named translation in its data or its initial values."""
        super().__init__(*args, **kwargs)
        names = [name for name in (*self.initial, *self.data) if name not in self.fields]
        for column in filter(None, map(column_named, names)):
            self.fields[column.name] = TidyField(
                label=column.title, required=False, max_length=column.limit
            )

    @property
    def translation_fields(self) -> list[forms.BoundField]:
        """The unnamed one only while it holds something, or there is no other."""
        named = [field for field in self if field.name.startswith("translation:")]
        unnamed = self["translation"]
        return [*named, unnamed] if unnamed.value() or not named else named

    @property
    def more(self) -> dict[Column, str]:
        """The example and the named translations. What was not sent stays as it is."""
        sent = (name for name in self.fields if name in self.data and name not in ITEM_FIELDS)
        return {
            column: self.cleaned_data[column.name]
            for column in filter(None, map(column_named, sent))
        }

    def clean_picture(self) -> str:
        picture: str = self.cleaned_data["picture"]
        if picture and picture != self.initial.get("picture"):
            if not is_picture(picture):
                raise forms.ValidationError("A picture is an emoji. Press Choose to find one.")
            if problem := picture_problem(picture):
                raise forms.ValidationError(f"{problem} Press Choose to find another.")
        return picture

    @property
    def item(self) -> Item:
        data = self.cleaned_data
        return Item(
            data["text"], data["picture"], data["meaning"], data["translation"], data["example"]
        )


class CategoryForm(StampedForm):
    name = TidyField(label="Category", max_length=limits.NAME_LENGTH)
    apart = TidyField(
        label="Keep apart",
        required=False,
        max_length=limits.KEEP_APART_LENGTH,
        help_text="Give Pets and Farm animals the same label, such as “animals”, and they are "
        "never on one board. Put spaces between labels.",
    )

    def clean_apart(self) -> str:
        return " ".join(dict.fromkeys(self.cleaned_data["apart"].replace(", ", " ").split()))


class AddWordsForm(ListForm):
    """Reads its text as the import does."""

    words = forms.CharField(error_messages={"required": "Type a word to add."})
    groups: Sequence[Group] = ()  # as read, with their details. Those under no heading have no name
    warnings: Sequence[str] = ()

    def clean_words(self) -> list[str]:
        text = self.cleaned_data["words"]
        reading = _read(read_added, text, _NO_HEADING)
        titles = [
            f"“{skip.text}” was left out. {skip.reason}"
            for skip in reading.skipped
            if skip.reason in PASSED_OVER
        ]
        self.warnings = [*reading.warnings, *titles]
        self.groups = [
            replace(group, name="") if group.name == _NO_HEADING else group
            for group in groups_of(reading)
        ]
        return [item.text for group in self.groups for item in group.items]


class AddCategoriesForm(ListForm):
    lines = forms.CharField(error_messages={"required": "Type a category to add."})

    def clean_lines(self) -> list[Group]:
        text = self.cleaned_data["lines"]
        if len(split_words(text[:1000])) == 1 and not split_pair(text):
            text += ":"  # a name alone starts an empty category
        return groups_of(_read(read_typed, text))


def _read(reader: Callable[..., ListReading], *args: str) -> ListReading:
    """Refuses the whole text if a word of it would be lost. A repeat or a title is no loss."""
    try:
        reading = reader(*args)
    except ReadError as error:
        raise forms.ValidationError(str(error)) from error
    kept = {normalise(entry.text) for each in reading.categories for entry in each.entries}
    for skip in reading.skipped:
        if normalise(skip.text) not in kept and skip.reason not in PASSED_OVER:
            raise forms.ValidationError(f"Line {skip.row} (“{skip.text}”): {skip.reason}")
    return reading


class LanguageField(TidyField):
    """A language's name or code. One that is not known goes by its name."""

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return super().widget_attrs(widget) | {"list": "language-names"}

    def clean(self, value: Any) -> str:
        if not (typed := super().clean(value)):
            return ""
        if code := language_code(typed) or own_code(typed):
            return code
        raise forms.ValidationError(f"“{excerpt(typed, 40)}” is not the name of a language.")


class LanguageForm(ListForm):
    language = LanguageField(error_messages={"required": "Type the name of a language."})


class SettingsForm(StampedForm):
    name = TidyField(max_length=limits.NAME_LENGTH)
    description = TidyField(required=False, max_length=300)
    language = forms.ChoiceField(
        label="Language of the words",
        help_text="Suggestions and the spelling check are for English only.",
    )
    level = forms.TypedChoiceField(
        choices=[("", "Not set"), *Level.choices], coerce=int, empty_value=None, required=False
    )
    visibility = forms.ChoiceField(
        label="Who can see it",
        widget=forms.RadioSelect,
        help_text="Other teachers can use or copy a shared list, but not change it.",
        error_messages={"invalid_choice": "Only the admin can make a list public."},
    )
    in_free_play = forms.BooleanField(
        label="My students can choose it in free play", required=False
    )

    def __init__(self, data: Any, word_list: WordList, may_publish: bool) -> None:
        initial = {name: getattr(word_list, name) for name in SETTINGS_FIELDS}
        super().__init__(data, initial={**initial, "seen": settings_stamp(word_list)})
        languages = dict(language_choices())
        languages.setdefault(word_list.language, word_list.language)
        public = WordList.Visibility.PUBLIC
        may_publish = may_publish or word_list.visibility == public
        visibilities = [c for c in WordList.Visibility.choices if may_publish or c[0] != public]
        set_choices(self.fields["language"], list(languages.items()))
        set_choices(self.fields["visibility"], visibilities)


def set_choices(field: forms.Field, choices: list[Any]) -> None:
    assert isinstance(field, forms.ChoiceField)
    field.choices = choices
