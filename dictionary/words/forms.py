from django import forms

from dictionary import limits
from dictionary.models import Dictionary
from dictionary.text import is_spelling, normalise, spelling_of, tidy
from dictionary.words.languages import language_code
from dictionary.words.uploads import free_name

MOST_MEGABYTES = limits.DICTIONARY_UPLOAD_BYTES // limits.MEGABYTE
TOO_LARGE = f"This file is larger than the limit of {MOST_MEGABYTES} MB. Use a shorter list."


class WordForm(forms.Form):
    word = forms.CharField(
        label="Word",
        error_messages={"required": "Type a word to look up."},
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "off", "dir": "auto"}),
    )
    dictionary = forms.ModelChoiceField(
        Dictionary.objects.playable(),
        required=False,
        empty_label=None,
        error_messages={"invalid_choice": "That dictionary is no longer here. Choose another."},
    )

    def full_clean(self) -> None:
        self.order_fields(["dictionary"])  # its language says how the word is spelt
        super().full_clean()

    def clean_word(self) -> str:
        chosen = self.cleaned_data.get("dictionary")
        word = spelling_of(self.cleaned_data["word"], chosen.language if chosen else "")
        if len(word) > limits.WORD_LENGTH:
            raise forms.ValidationError(f"A word can have at most {limits.WORD_LENGTH} letters.")
        if not is_spelling(word):
            raise forms.ValidationError("A dictionary takes one word at a time, in letters only.")
        return word

    def clean_dictionary(self) -> Dictionary:
        return self.cleaned_data["dictionary"] or Dictionary.objects.english()


class RuleForm(WordForm):
    action = forms.ChoiceField(
        choices=[(a, a) for a in ("allow", "block", "undo", "reword", "restore", "remove")]
    )
    school = forms.BooleanField(required=False)
    meaning = forms.CharField(required=False)

    def clean_word(self) -> str:
        """A rule to be removed may be on a list's phrase."""
        is_removal = self.data.get("action") == "remove"
        return normalise(self.cleaned_data["word"]) if is_removal else super().clean_word()

    def clean_meaning(self) -> str:
        meaning = tidy(self.cleaned_data["meaning"])
        if len(meaning) > limits.MEANING_LENGTH:
            raise forms.ValidationError(
                f"A meaning can have at most {limits.MEANING_LENGTH} characters; "
                f"this has {len(meaning)}."
            )
        return meaning


class DescriptionForm(forms.Form):
    """A new dictionary's name and language, from the page or the command."""

    language = forms.CharField(
        help_text="Its name, or a code such as es or pt-BR.",
        error_messages={"required": "Give the dictionary's language."},
        widget=forms.TextInput({"list": "languages", "autocomplete": "off"}),
    )
    name = forms.CharField(
        required=False,
        max_length=limits.NAME_LENGTH,
        help_text="Players choose it by this name. Leave it empty to use the file's.",
        error_messages={"max_length": "A name can have at most %(limit_value)d characters."},
    )

    def clean_language(self) -> str:
        return language_code(self.cleaned_data["language"])

    def clean_name(self) -> str:
        name = tidy(self.cleaned_data["name"])
        if name and free_name(name) != name:
            raise forms.ValidationError(f"There is already a dictionary called “{name}”.")
        return name

    def name_or(self, stem: str) -> str:
        fallback = tidy(stem)[: limits.NAME_LENGTH].strip() or "Dictionary"
        return self.cleaned_data["name"] or free_name(fallback)


class UploadForm(DescriptionForm):
    file = forms.FileField(
        help_text=(
            "A word a line, or a column for each letter: text, CSV, xlsx or ods. Up to "
            f"{MOST_MEGABYTES} MB and {limits.DICTIONARY_WORDS:,} words."
        ),
        error_messages={"required": "Choose a file.", "empty": "That file is empty."},
        widget=forms.FileInput(
            {"data-most-bytes": limits.DICTIONARY_UPLOAD_BYTES, "data-too-large": TOO_LARGE}
        ),
    )
    field_order = ["file", "language", "name"]
