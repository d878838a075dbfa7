"""Tell names from other cells, and put a name's parts in order."""

import re

from dictionary.reading.phrases import without_marker
from dictionary.text import tidy

_DATE = re.compile(r"\b\d{1,4}[-/.](?:\d{1,2}|[A-Za-z]{3})[-/.]\d{2,4}\b")
_ADDRESS = re.compile(r"(?<!\S)[^\s@]++@\S++")
_BRACKETED_ID = re.compile(r"[(\[]#?[A-Z]{0,3}\d{5,}[)\]]")
_QUOTED = re.compile(r'^"([^"]*)"$')
_NOT_IN_NAMES = re.compile(r"[\d@:=/\\_#$%&*!?+<>{}\[\]|]")
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


def looks_like_name(text: str) -> bool:
    return len(text) <= 100 and any(map(str.isalpha, text)) and not _NOT_IN_NAMES.search(text)


def is_suffix(text: str) -> bool:
    return bool(_SUFFIX.fullmatch(text))


def bare_name(text: str) -> str:
    """The text without a bullet before it, or an e-mail address, date or id beside it."""
    text = without_marker(text)
    if len(text) > 1000:
        return text
    bare, count = _ADDRESS.subn("", _DATE.sub("", _BRACKETED_ID.sub("", text)))
    if count or bare != text:
        bare = _QUOTED.sub(r"\1", bare.replace("()", "").strip(" -–,;:"))
    return tidy(bare).strip(",; ")


def capitals_before(text: str) -> int:
    """How many words in capitals lead the rest: French lists mark the family name so."""
    words = enumerate(text.split())
    return next((at for at, word in words if not word.isupper() or len(word.strip(".")) < 2), 0)


def split_name(text: str, family_first: bool | None) -> tuple[str, str]:
    """A whole name as it should be shown, and its given name."""
    parts = [part for part in map(str.strip, re.split("[,\t]", text)) if part]
    suffixes = [part for part in parts[1:] if is_suffix(part)]
    parts = [part for part in parts if part not in suffixes] or parts
    if not parts:
        return "", ""
    if len(parts) > 1:
        given = parts.pop(0 if family_first is False else 1)
        return " ".join([given, *parts, *suffixes]), given
    words = parts[0].split()
    if family_first:
        cut = capitals_before(parts[0]) or 1
        return " ".join([*words[cut:], *words[:cut], *suffixes]), " ".join(words[cut:]) or words[0]
    return " ".join([*words, *suffixes]), words[0]
