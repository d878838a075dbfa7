"""Reading an uploaded dictionary, and holding it until its owner has seen the preview."""

import json
from dataclasses import asdict, dataclass, replace
from itertools import count, islice
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from dictionary import limits
from dictionary.builtin.english import english_flags
from dictionary.material import ROOT_MAX_LETTERS, ROOT_MIN_LETTERS, ROOT_MIN_WORDS
from dictionary.models import Dictionary, Upload
from dictionary.reading import DictionaryReading, SortedWords
from dictionary.reading.sorted_words import NO_WORDS
from dictionary.text import is_english, normalise
from dictionary.words.roots import pick_roots

EXAMPLES = 12
NO_ROOTS = (
    "This dictionary is too small to give a game a root. A root is a word of "
    f"{ROOT_MIN_LETTERS} to {ROOT_MAX_LETTERS} letters from which at least {ROOT_MIN_WORDS} of "
    "the other words can be made. Upload it again with more words."
)


@dataclass(frozen=True)
class Contents:
    words: SortedWords
    roots: list[str]
    flags: dict[str, str]  # of the quiet and blocked words
    capitalised: SortedWords = NO_WORDS


def contents_of(words: SortedWords, language: str) -> Contents:
    known = english_flags(flagged_only=True) if is_english(language) else {}
    flags = {word: known[word] for word in words if word in known}
    return Contents(words, pick_roots(words, leave_out=flags), flags)


def pack(contents: Contents) -> bytes:
    """A line of JSON, and then the words and the capitalised ones as they are held."""
    words, capitalised = contents.words, contents.capitalised
    sizes = [len(words.packed), capitalised.count]
    head = json.dumps([words.count, contents.roots, contents.flags, *sizes])
    return head.encode() + b"\n" + words.packed + capitalised.packed


def unpack(packed: bytes | memoryview) -> Contents:
    head, _, words = bytes(packed).partition(b"\n")
    total, roots, flags, *sizes = json.loads(head)
    end, capitalised = sizes or (len(words), 0)  # an earlier release kept no capitals
    return Contents(
        SortedWords(words[:end], total), roots, flags, SortedWords(words[end:], capitalised)
    )


def stage(reading: DictionaryReading, name: str, language: str, owner_id: int | None) -> Upload:
    """Keeps the words for `importing` to add. No player can choose the dictionary yet."""
    fields = staged_fields(reading, language)
    with transaction.atomic():
        dictionary = Dictionary.objects.create(name=name, language=language, owner_id=owner_id)
        return Upload.objects.create(dictionary=dictionary, **fields)


def staged_fields(reading: DictionaryReading, language: str) -> dict[str, Any]:
    contents = replace(contents_of(reading.words, language), capitalised=reading.capitalised)
    packed = pack(contents)
    preview = {
        "examples": [word for word in _spread(contents.words) if word not in contents.flags],
        "roots": _spread(contents.roots),
        "blocked": sum(flag == "blocked" for flag in contents.flags.values()),
        "skipped": [asdict(row) for row in reading.skipped],
        "skipped_count": reading.skipped_count,
        "warnings": reading.warnings,
    }
    return {"packed": packed, "preview": preview, "total": len(contents.words)}


def _spread(words: SortedWords | list[str]) -> list[str]:
    return list(islice(words, 0, None, max(1, len(words) // EXAMPLES)))[:EXAMPLES]


def saved_dictionaries() -> QuerySet[Dictionary]:
    """Those that are ready or being imported."""
    return Dictionary.objects.filter(Q(ready=True) | Q(upload__started=True))


def free_name(name: str) -> str:
    """The name, or if a dictionary has it, the name with a number."""
    taken = set(map(normalise, saved_dictionaries().values_list("name", flat=True)))
    if normalise(name) not in taken:
        return name
    numbered = (f"{name[: limits.NAME_LENGTH - 10]} ({number})" for number in count(2))
    return next(candidate for candidate in numbered if normalise(candidate) not in taken)
