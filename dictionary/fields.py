from typing import Any

from django import forms

from dictionary.text import tidy


class TidyField(forms.CharField):
    """One line of text, without invisible characters or stray spaces."""

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")
