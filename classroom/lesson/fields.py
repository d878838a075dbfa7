from django import forms

from games.memory.dealer import SIZES


def pairs_field() -> forms.TypedChoiceField:
    """Memory's size, with a first choice that any list of four words can fill."""
    return forms.TypedChoiceField(
        choices=[("", "Choose for me"), *((size, size) for size in SIZES)],
        coerce=int,
        required=False,
        error_messages={"invalid_choice": "Choose 4, 6, 8, 18, 32 or 50 pairs."},
    )
