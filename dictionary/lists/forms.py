from typing import Any

from django import forms
from django.conf.locale import LANG_INFO

from dictionary import fields, limits
from dictionary.levels import Level
from dictionary.lists.pictures import picture_problem
from dictionary.lists.revisions import SETTINGS_FIELDS, Conflict, Refusal, settings_stamp
from dictionary.lists.transfer import groups_of
from dictionary.material import Group, Item
from dictionary.models import WordList
from dictionary.reading import ReadError, read_typed, split_words
from dictionary.reading.phrases import is_picture, split_pair
from dictionary.reading.results import excerpt
from dictionary.text import normalise


def language_choices() -> list[tuple[str, str]]:
    names = {code: info["name"] for code, info in LANG_INFO.items() if "name" in info}
    others = sorted(
        ((code, str(name)) for code, name in names.items() if code != "en"), key=lambda c: c[1]
    )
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
    translation = TidyField(required=False, max_length=limits.TRANSLATION_LENGTH)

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
        return Item(data["text"], data["picture"], data["meaning"], data["translation"])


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
    words = forms.CharField(error_messages={"required": "Type a word to add."})

    def clean_words(self) -> list[str]:
        words: dict[str, str] = {}
        for word in split_words(self.cleaned_data["words"]):
            if len(word) > limits.ENTRY_LENGTH:
                raise forms.ValidationError(
                    f"“{excerpt(word, 40)}” is longer than the limit of {limits.ENTRY_LENGTH} "
                    "characters. Put commas between words."
                )
            words.setdefault(normalise(word), word)
            if len(words) > limits.LIST_ENTRIES:
                raise forms.ValidationError(
                    f"The limit is {limits.LIST_ENTRIES:,} words in a list."
                )
        if not words:
            raise forms.ValidationError("Type a word to add.")
        return list(words.values())


class AddCategoriesForm(ListForm):
    lines = forms.CharField(error_messages={"required": "Type a category to add."})

    def clean_lines(self) -> list[Group]:
        text = self.cleaned_data["lines"]
        if len(split_words(text[:1000])) == 1 and not split_pair(text):
            text += ":"  # a name alone starts an empty category
        try:
            reading = read_typed(text)
        except ReadError as error:
            raise forms.ValidationError(str(error)) from error
        groups = groups_of(reading)
        kept = {normalise(item.text) for group in groups for item in group.items}
        for skip in reading.skipped:
            if normalise(skip.text) not in kept:  # a mere repeat loses nothing
                raise forms.ValidationError(f"Line {skip.row} (“{skip.text}”): {skip.reason}")
        return groups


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
