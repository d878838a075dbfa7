"""Giving words their photos and recordings."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import Any, BinaryIO

from dictionary.lists.edits import entry_in
from dictionary.lists.revisions import changing
from dictionary.media.photos import encode_photo
from dictionary.media.recordings import encode_recording
from dictionary.media.store import MediaError, keep
from dictionary.models import Entry, Media, WordList
from dictionary.text import normalise, tidy

ENCODERS = {Media.Kind.PHOTO: encode_photo, Media.Kind.RECORDING: encode_recording}
_SOUND_ENDINGS = (".wav", ".mp3", ".m4a", ".ogg", ".opus", ".aac", ".flac", ".webm")
# What cameras, downloads and tidy teachers put around a word: "03 nest", "nest (1)", "nest copy".
_AROUND = re.compile(r"^\d+[\W_]+|(?:[\W_]+(?:\d+|copy)\)?)+$")
_TRIMMINGS = re.compile(r"^(?:to|an?|the) | ?\([^()]*\)")


def not_added(file_name: str, error: MediaError) -> str:
    return f"“{file_name}” was not added. {error}"


def attach(
    word_list: WordList, entry_id: int, kind: Media.Kind, file: BinaryIO, teacher: Any
) -> Entry:
    """Raises `MediaError` or `Refusal`."""
    entry_in(word_list, entry_id)
    # Encoding is the slow part, so it comes before the lock.
    return _set(word_list, entry_id, kind, keep(ENCODERS[kind](file), teacher))


def detach(word_list: WordList, entry_id: int, kind: Media.Kind) -> Entry:
    return _set(word_list, entry_id, kind, "")


def attach_by_name(
    word_list: WordList, files: Iterable[tuple[str, BinaryIO]], teacher: Any
) -> tuple[int, list[str]]:
    """Gives each file to the word that it is named after. One that is refused stops no other."""
    entries = Entry.objects.filter(category__word_list=word_list)
    named = _by_name(entries.values_list("pk", "key"))
    added, problems = 0, []
    for name, file in files:
        path = PurePath(tidy(name))
        kind = Media.Kind.RECORDING if path.suffix.lower() in _SOUND_ENDINGS else Media.Kind.PHOTO
        try:
            ids = _words_called(path.stem, named)
            key = keep(ENCODERS[kind](file), teacher)
        except MediaError as error:
            problems.append(not_added(path.name, error))
            continue
        with changing(word_list):
            entries.filter(pk__in=ids).update(**{kind.value: key})
        added += 1
    return added, problems


def _set(word_list: WordList, entry_id: int, kind: Media.Kind, key: str) -> Entry:
    with changing(word_list):
        entry = entry_in(word_list, entry_id)
        setattr(entry, kind.value, key)
        entry.save()
        return entry


def _spellings(key: str) -> Iterator[tuple[int, str]]:
    """Ever looser: as it is; letters alone; without accents; without "to", "the" or brackets."""
    yield 0, key
    yield 1, "".join(char for char in key if unicodedata.category(char)[0] in "LMN")
    for looseness, text in ((2, key), (3, _TRIMMINGS.sub("", key))):
        yield looseness, "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text)))


_Named = dict[tuple[int, str], dict[int, str]]


def _by_name(entries: Iterable[tuple[int, str]]) -> _Named:
    named: _Named = defaultdict(dict)
    for pk, key in entries:
        for spelling in _spellings(key):
            named[spelling][pk] = key
    return named


def _words_called(stem: str, named: _Named) -> list[int]:
    """Several, where one word stands in several categories."""
    key = normalise(stem)
    for spelling in (*_spellings(key), *_spellings(_AROUND.sub("", key))):
        if spelling[1] and (found := named.get(spelling)):
            if len(words := sorted(set(found.values()))) > 1:
                raise MediaError(f"It could be “{words[0]}” or “{words[1]}”. Drop it on its word.")
            return list(found)
    raise MediaError("No word in the list has that name. Rename the file, or drop it on its word.")
