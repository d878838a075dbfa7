"""Writing many words quickly."""

from collections.abc import Iterable

from django.db import connection

from dictionary.material import Lexeme
from dictionary.models import Dictionary
from dictionary.text import letter_set

_COLUMNS = "dictionary_id, text, letters, flag, level, headword, form, meaning, root_level"


def insert_words(dictionary: Dictionary, words: Iterable[tuple[Lexeme, str, int | None]]) -> None:
    """Adds (word, flag, root level) rows, several times faster than `bulk_create` does."""
    rows = (
        (
            *(dictionary.pk, word.text, letter_set(word.text), flag),
            *(word.level, word.headword, word.form, word.meaning, root_level),
        )
        for word, flag, root_level in words
    )
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY dictionary_word ({_COLUMNS}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            marks = ", ".join(["%s"] * 9)
            insert = f"INSERT INTO dictionary_word ({_COLUMNS}) VALUES ({marks})"
            cursor.executemany(insert, rows)  # type: ignore[arg-type]  # any iterable will do
