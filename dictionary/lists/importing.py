"""The import box: its form, and the preview that must come before saving."""

import base64
import hashlib
from dataclasses import dataclass
from typing import Any

from django import forms

from dictionary import limits
from dictionary.lists.additions import Addition, add_groups, plan_addition
from dictionary.lists.forms import ListForm, TidyField, language_choices, set_choices
from dictionary.lists.lifecycle import create_list
from dictionary.lists.offers import with_offers
from dictionary.lists.transfer import groups_of, name_for, name_from_file
from dictionary.material import Group
from dictionary.models import WordList
from dictionary.reading import LAYOUTS, ListReading, ReadError, read_list
from dictionary.reading.table import check_size
from dictionary.text import tidy

EXAMPLE = "Fruits: apple, banana, cherry, mango\nClothes: coat, hat, scarf, sock"


@dataclass(frozen=True)
class Preview:
    reading: ListReading
    groups: list[Group]
    name: str
    target: WordList | None
    language: str
    stamp: str  # of all that decides what is read
    uses_default_category: bool

    @property
    def word_count(self) -> int:
        return sum(len(group.items) for group in self.groups)

    def addition(self) -> Addition | None:
        return plan_addition(self.target, self.groups) if self.target else None


class ImportForm(ListForm):
    """A chosen file travels on in `kept`, so the server holds nothing between previews."""

    text = forms.CharField(
        label="Type or paste your words",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 7, "placeholder": EXAMPLE, "dir": "auto", "wrap": "off"}),
        help_text="From a spreadsheet, a document, Quizlet or Anki.",
    )
    file = forms.FileField(
        label="Or choose a file",
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"data-most-bytes": limits.LIST_UPLOAD_BYTES}),
        help_text=f"CSV, Excel, ODS or text, up to {limits.LIST_UPLOAD_BYTES >> 20} MB.",
    )
    kept = forms.CharField(required=False, widget=forms.HiddenInput)
    kept_name = TidyField(required=False, widget=forms.HiddenInput)
    seen = TidyField(required=False, widget=forms.HiddenInput)
    layout = forms.ChoiceField(
        label="Read it as", required=False, choices=[("", "Whatever fits best"), *LAYOUTS.items()]
    )
    category = TidyField(label="Category name", required=False, max_length=limits.NAME_LENGTH)
    target = forms.TypedChoiceField(
        label="Save as",
        required=False,
        coerce=int,
        empty_value=None,
        error_messages={"invalid_choice": "That list has gone. Choose where to save the words."},
    )
    name = TidyField(label="Name of the list", required=False, max_length=limits.NAME_LENGTH)
    language = forms.ChoiceField(
        label="Language of the words", required=False, choices=language_choices
    )
    fill = forms.BooleanField(label="Add built-in pictures and meanings", required=False)

    def __init__(self, teacher: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.teacher = teacher
        self.data = dict(self.data.items())
        lists = WordList.objects.editable_by(teacher).live().order_by("starter", "name")
        self.targets = {word_list.pk: word_list for word_list in lists}
        choices = [(pk, f"Add to “{word_list.name}”") for pk, word_list in self.targets.items()]
        set_choices(self.fields["target"], [("", "A new list"), *choices])

    def preview(self) -> Preview:
        """Reads what was sent, whatever is wrong with the other fields. Raises `ReadError`."""
        self.is_valid()
        data = self.cleaned_data
        source = self._source()
        file_name = self.data.get("kept_name", "")
        default = data.get("category") or name_from_file(file_name) or "Words"
        layout = data.get("layout") or None
        reading = read_list(source, layout=layout, default_category=default)
        target = self.targets.get(data.get("target") or 0)
        language = target.language if target else data.get("language") or "en"
        groups = groups_of(reading)
        content = source if isinstance(source, bytes) else "\n".join(source.splitlines()).encode()
        return Preview(
            reading,
            with_offers(groups, language, [self.teacher.pk]) if data.get("fill") else groups,
            data.get("name") or name_for(reading, file_name),
            target,
            language,
            hashlib.sha256(reading.layout.encode() + content).hexdigest(),
            any(group.name == default for group in groups),
        )

    def save(self, preview: Preview) -> tuple[WordList, str]:
        """The list, and a sentence on what was saved."""
        if preview.target:
            return preview.target, str(add_groups(preview.target, preview.groups))
        word_list = create_list(
            preview.name, preview.groups, owner=self.teacher, language=preview.language
        )
        return word_list, f"Saved “{word_list.name}”."

    def _source(self) -> bytes | str:
        if upload := self.cleaned_data.get("file"):
            self.data = {**self.data, "kept": "", "kept_name": ""}
            content = upload.read(limits.LIST_UPLOAD_BYTES + 1)
            check_size(content, limits.LIST_UPLOAD_BYTES)
            kept = base64.b64encode(content).decode()
            self.data = {**self.data, "kept": kept, "kept_name": tidy(upload.name) or "file"}
        elif "drop_file" in self.data:
            self.data = {**self.data, "kept": "", "kept_name": ""}
        text = str(self.data.get("text", ""))
        if not self.data.get("kept_name"):
            if not text.strip():
                raise ReadError("Type or paste some words, or choose a file.")
            return text
        if text.strip():
            raise ReadError(
                "There is both a file and text in the box. Empty the box, or remove the file."
            )
        try:
            return base64.b64decode(self.data.get("kept", ""), validate=True)
        except ValueError as error:
            raise ReadError("The file did not arrive whole. Choose it again.") from error
