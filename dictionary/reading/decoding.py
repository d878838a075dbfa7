"""Turn a file's bytes into text."""

import codecs
import re
from collections.abc import Iterable

from dictionary.reading.results import ReadError, excerpt

# What a file that is not Unicode can be in. Only the first is ever assumed: left to guess among
# them, a detector reads Spanish "niño" as "nińo".
ALPHABETS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1256": "Arabic or Persian",
    "cp1255": "Hebrew",
    "cp874": "Thai",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp932": "Japanese",
    "cp949": "Korean",
    "mac-roman": "Western European, from an old Mac",
    "cp850": "Western European, from MS-DOS",
}
_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_SAVE_AGAIN = "Save it as “CSV UTF-8” or as an Excel workbook, or paste its text."
_NOT_UNICODE = (
    "The file is not Unicode, and was read as Western European text. Check its accented letters."
)
_NAME_THE_ENCODING = (
    " If they are wrong, give its alphabet with --encoding: cp1250 (Central European), cp1254"
    " (Turkish), cp1251 (Cyrillic), cp1256 (Arabic), gb18030 (Chinese) or any other."
)
# A terminal's colours, and the padding that old programs leave at the end, belong to text files.
_HARMLESS = bytes.maketrans(b"\x1a\x1b", b"  ")
_MISREAD_BEFORE = re.compile("\ufffd|Ã[\xa1-\xbf]|â€")
_ACCENTED_WORD = re.compile(rb"[A-Za-z]{0,30}+(?:[\x80-\xff]++[@-z]{0,30}+|(?!))++")
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")


def decode(data: bytes, warnings: list[str], encoding: str = "") -> str:
    """The text, in the encoding given, or else as Unicode or Western European."""
    if not data:
        return ""
    chosen, encoding = encoding, encoding or _detected(data)
    try:
        encoding = codecs.lookup(encoding).name
        is_unicode = encoding.startswith("utf")
        text = data.decode(encoding, "strict" if is_unicode else "replace").rstrip("\x00\x1a")
    except UnicodeDecodeError as error:
        row = data.count(b"\n", 0, error.start) + 1
        raise ReadError(
            f"Row {row} of this file is damaged, or its encoding is not {encoding}. {_SAVE_AGAIN}"
        ) from None
    except (LookupError, ValueError):
        raise ReadError(
            f"There is no encoding “{excerpt(chosen, 40)}”. Give one such as utf-8 or cp1251."
        ) from None
    if "\x00" in text:
        raise _not_text(text.count("\n", 0, text.index("\x00")) + 1)
    if not (chosen or is_unicode or text.isascii()):
        warnings.append(_NOT_UNICODE)
    return text


def _detected(data: bytes) -> str:
    import chardet  # late: it is slow to load, and a paste never needs it

    sample = data.rstrip(b"\x00").translate(_HARMLESS) or b" "
    found = chardet.detect(sample, include_encodings=_DETECTED, max_bytes=len(sample))
    if not found["encoding"]:
        raise _not_text(data.count(b"\n", 0, data.find(b"\x00")) + 1 if b"\x00" in data else 0)
    return found["encoding"]


def _not_text(row: int) -> ReadError:
    sign = f" Row {row} holds a NUL character." if row else ""
    return ReadError(f"This file is not text or a spreadsheet.{sign} {_SAVE_AGAIN}")


def check_letters(text: str, warnings: list[str]) -> None:
    """Warn of letters that are garbled, by an earlier program or by the wrong alphabet."""
    if not text.isascii() and (found := _MISREAD_BEFORE.search(text)):
        row = text.count("\n", 0, found.start()) + 1
        warnings.append(f"Row {row} seems to have garbled letters (“{found[0]}”). Check them.")


def alphabet_was_assumed(warnings: Iterable[str]) -> bool:
    return _NOT_UNICODE in warnings


def alphabet_choices(data: bytes = b"") -> list[tuple[str, str]]:
    """Each alphabet by its plain name, with the first accented words as it reads them."""
    first = _HIGH_BYTE.search(data)
    start = max(first.start() - 30, 0) if first else 0
    words = list(dict.fromkeys(_ACCENTED_WORD.findall(data[start : start + 5000])))
    sample = b", ".join(words[:4])
    return [
        (code, f"{name}: {excerpt(sample.decode(code, 'replace'), 40)}" if sample else name)
        for code, name in ALPHABETS.items()
    ]


def naming_the_flag(warnings: Iterable[str]) -> list[str]:
    """The warnings as a command gives them."""
    return [text + _NAME_THE_ENCODING * (text == _NOT_UNICODE) for text in warnings]
