"""The import box: its form, and the preview that must come before saving."""

import base64
import hashlib
import zlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django import forms
from django.core import signing

from dictionary import limits
from dictionary.lists._grid_page import GridPage
from dictionary.lists._said import Said
from dictionary.lists.additions import Addition, add_groups, plan_addition
from dictionary.lists.fitness import screened
from dictionary.lists.forms import ListForm, TidyField, language_choices, set_choices
from dictionary.lists.lifecycle import create_list
from dictionary.lists.offers import with_offers
from dictionary.lists.transfer import groups_of, name_for, name_from_file
from dictionary.material import Group
from dictionary.models import WordList
from dictionary.reading import LAYOUTS, ListReading, ReadError
from dictionary.reading._plan import Choices, Plan
from dictionary.reading._planning import plan_of
from dictionary.reading._sources import Source, open_source
from dictionary.reading.lists import reading_of
from dictionary.text import tidy

_QUICK_ROWS = 500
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
    questions: tuple[str, ...] = ()
    cautions: tuple[str, ...] = ()  # about words and pictures that a class will not see
    is_partial: bool = False  # of a long list's first rows only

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
        help_text="From a spreadsheet, a document, a web page, Quizlet or Anki.",
    )
    file = forms.FileField(
        label="Or choose a file",
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"data-most-bytes": limits.LIST_UPLOAD_BYTES}),
        help_text=f"Word, PDF, Excel, ODS, CSV or text, up to {limits.LIST_UPLOAD_BYTES >> 20} MB, "
        "or a whole list from another Wordroom.",
    )
    kept = forms.CharField(required=False, widget=forms.HiddenInput)
    kept_name = TidyField(required=False, widget=forms.HiddenInput)
    seen = TidyField(required=False, widget=forms.HiddenInput)
    said = forms.CharField(required=False, widget=forms.HiddenInput)
    layout = forms.ChoiceField(required=False, choices=LAYOUTS, widget=forms.HiddenInput)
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
    fill = forms.BooleanField(
        label="Add built-in pictures and meanings",
        required=False,
        help_text="And examples, wherever yours are blank.",
    )

    def __init__(self, teacher: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.teacher = teacher
        self.grid: GridPage | None = None
        self.data = dict(self.data.items())
        lists = WordList.objects.editable_by(teacher).live().order_by("starter", "name")
        self.targets = {word_list.pk: word_list for word_list in lists}
        choices = [(pk, f"Add to “{word_list.name}”") for pk, word_list in self.targets.items()]
        set_choices(self.fields["target"], [("", "A new list"), *choices])

    def preview(self, quick: bool = False) -> Preview:
        """Reads what was sent, whatever is wrong with the other fields. Raises `ReadError`.

        With `quick`, it may read only a long list's first rows.
        """
        self.is_valid()
        data = self.cleaned_data
        target = self.targets.get(data.get("target") or 0)
        language = target.language if target else data.get("language") or "en"
        plan, stamp = self._plan(data.get("layout") or "", language, quick)
        file_name = self.data.get("kept_name", "")
        default = data.get("category") or name_from_file(file_name) or "Words"
        reading = reading_of(plan, default)
        name = data.get("name") or name_for(reading, file_name)
        groups, cautions = screened(groups_of(reading), language, [self.teacher.pk])
        return Preview(
            reading,
            with_offers(groups, language, [self.teacher.pk], name) if data.get("fill") else groups,
            name,
            target,
            language,
            stamp,
            any(group.name == default for group in groups),
            tuple(question.text for question in plan.questions),
            tuple(cautions),
            plan.is_partial,
        )

    def _plan(self, layout: str, language: str, quick: bool) -> tuple[Plan, str]:
        """The grid as she has it, and a stamp of all that she must have seen the result of."""
        source = self._source()
        digest = hashlib.sha256(source.packed()).hexdigest()
        said = Said.sent(self.data, digest, is_same_kind=not self.data.get("kept_name"))
        choices, plan = said.choices(layout, language), None
        try:
            plan = _plan_of(source, choices, quick and said.first_row < _QUICK_ROWS // 4)
        finally:
            if said.decided or (plan and plan.rows):
                self.grid = GridPage(said, source, plan)
                self.data = {**self.data, "said": said.signed()}
            else:
                self._drop_file()  # it was refused, and would only be in the way of the next try
        roles = [role.partition(":")[0] for role in plan.roles[:100]]
        read = (digest, roles, plan.separator, plan.swapped, list(plan.sheets), choices.encoding)
        return plan, hashlib.sha256(repr((read, bool(plan.header))).encode()).hexdigest()

    def save(self, preview: Preview) -> tuple[WordList, str]:
        """The list, and a sentence on what was saved."""
        if preview.target:
            return preview.target, str(add_groups(preview.target, preview.groups))
        word_list = create_list(
            preview.name, preview.groups, owner=self.teacher, language=preview.language
        )
        return word_list, f"Saved “{word_list.name}”."

    def _source(self) -> Source:
        text = str(self.data.get("text", "")).replace("\r\n", "\n")
        upload, source = self.cleaned_data.get("file"), None
        gave_no_words = self.data.get("said") and not self.data.get("seen")
        if upload or "drop_file" in self.data or (gave_no_words and text.strip()):
            self._drop_file()
        if upload:
            source = open_source(upload.read(limits.LIST_UPLOAD_BYTES + 1))
            name = tidy(upload.name) or "file"
            self.data = {**self.data, "kept": _kept(source), "kept_name": name}
        if not self.data.get("kept_name"):
            if not text.strip():
                raise ReadError("Type or paste some words, or choose a file.")
            return open_source(text)
        if text.strip():
            self.data = {**self.data, "said": ""}
            raise ReadError(
                "There is both a file and text in the box. Empty the box, or remove the file."
            )
        try:
            return source or _unkept(self.data.get("kept", ""))
        except signing.BadSignature as error:
            self._drop_file()
            raise ReadError("The file did not arrive whole. Choose it again.") from error

    def _drop_file(self) -> None:
        self.data = {**self.data, "kept": "", "kept_name": ""}


def _plan_of(source: Source, choices: Choices, quick: bool) -> Plan:
    if quick and not choices.swapped:
        with suppress(ReadError):  # it may only be that the text was cut in a bad place
            plan = plan_of(source, choices, _QUICK_ROWS)
            if not (plan.swapped and plan.is_partial):
                return plan
    return plan_of(source, choices)


def _kept(source: Source) -> str:
    """The opened file, so that a workbook or document is opened only once."""
    return signing.Signer(salt="kept").sign(
        base64.urlsafe_b64encode(zlib.compress(source.packed(), 3)).decode()
    )


def _unkept(kept: str) -> Source:
    packed = base64.urlsafe_b64decode(
        signing.Signer(salt="kept").unsign(kept.encode("ascii", "replace").decode())
    )
    return Source.unpacked(zlib.decompress(packed))
