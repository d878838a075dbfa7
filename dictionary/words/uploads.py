"""Reading an uploaded dictionary, and holding it until its owner has seen the preview."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import count

from django.db import transaction
from django.db.models import Q, QuerySet

from dictionary import limits
from dictionary.builtin.english import english_flags
from dictionary.material import ROOT_MAX_LETTERS, ROOT_MIN_LETTERS, ROOT_MIN_WORDS
from dictionary.models import Dictionary, Upload
from dictionary.reading import DictionaryReading
from dictionary.text import is_english, normalise
from dictionary.words.roots import pick_roots

EXAMPLES = 12
NO_ROOTS = (
    "This dictionary is too small to give MakeWords a root. A root is a word of "
    f"{ROOT_MIN_LETTERS} to {ROOT_MAX_LETTERS} letters from which at least {ROOT_MIN_WORDS} of "
    "the other words can be made. Upload it again with more words."
)


@dataclass(frozen=True)
class Contents:
    words: list[str]
    roots: list[str]
    flags: dict[str, str]  # of the quiet and blocked words


def contents_of(words: list[str], language: str) -> Contents:
    known = {w: flag for w, flag in english_flags().items() if flag} if is_english(language) else {}
    flags = {word: known[word] for word in words if word in known}
    return Contents(words, pick_roots([word for word in words if word not in flags]), flags)


def pack(contents: Contents) -> bytes:
    return zlib.compress(json.dumps(vars(contents), ensure_ascii=False).encode(), level=1)


def unpack(packed: bytes | memoryview) -> Contents:
    return Contents(**json.loads(zlib.decompress(packed)))


def stage(reading: DictionaryReading, name: str, language: str, owner_id: int | None) -> Upload:
    """Keeps the words for `importing` to add. No player can choose the dictionary yet."""
    contents = contents_of(reading.words, language)
    packed = pack(contents)
    preview = {
        "examples": [word for word in _spread(contents.words) if word not in contents.flags],
        "roots": _spread(contents.roots),
        "blocked": sum(flag == "blocked" for flag in contents.flags.values()),
        "skipped": [asdict(row) for row in reading.skipped],
        "skipped_count": reading.skipped_count,
        "warnings": reading.warnings,
    }
    with transaction.atomic():
        dictionary = Dictionary.objects.create(name=name, language=language, owner_id=owner_id)
        return Upload.objects.create(
            dictionary=dictionary, packed=packed, preview=preview, total=len(contents.words)
        )


def _spread(words: Sequence[str]) -> list[str]:
    return list(words[:: max(1, len(words) // EXAMPLES)][:EXAMPLES])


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
