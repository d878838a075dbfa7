"""Turn a file's bytes into text, or say why they are not text."""

import codecs
import re

from dictionary.reading.results import ReadError

_SAVE_AGAIN = "Save it as “CSV UTF-8” or as an Excel workbook, or paste its text."
_NOT_TEXT = f"This file is not text or a spreadsheet. {_SAVE_AGAIN}"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
_OTHER_FORMATS = {
    "a PDF": re.compile(r"%PDF-"),
    "a rich-text document": re.compile(r"\{\\rtf"),
    "a web page or XML": re.compile(r"\s*<(?:!doctype|html|\?xml|table)[\s>]", re.IGNORECASE),
    "JSON": re.compile(r'\s*(?:\{\s*"|\[\s*[{\["])'),
}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_UTF8_LETTER = re.compile(rb"[\xc3-\xd1][\x80-\xbf]|[\xe2-\xe9\xf0][\x80-\xbf]{2}")
# How Cyrillic, Greek, Central European, Mac and DOS text looks when taken for Windows-1252.
_GARBLED = re.compile(r"[À-ÿ]{4}|[a-z][ŽŠŒŸƒ‚‡ˆ‰†˜¤¥¢£¿¡]|[A-Za-z][³¹±¶¼¾§¨¸ƒ‚‡ˆ‰˜¤ŽŸ][a-z]")
_MISREAD_BEFORE = re.compile("\ufffd|Ã[\xa1-\xbf]|â€")


def decode(data: bytes, warnings: list[str]) -> str:
    if data.startswith(_PICTURES):
        raise ReadError(
            "This file is a picture, not text or a spreadsheet. Type or paste the text."
        )
    _refuse_other_formats(data[:200].decode("utf-8-sig", "ignore"))
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked(data))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise ReadError(f"This file is damaged or is not text. {_SAVE_AGAIN}") from None
        text = _windows_text(data, error.start)
        warnings.append("The file was read as Western European text. Check its accented letters.")
    text = text.rstrip("\x00\x1a")
    if len(_CONTROLS.findall(text, 0, 2000)) > 1 + min(len(text), 2000) // 50:
        raise ReadError(_NOT_TEXT)
    if "\x00" in text:
        row = text.count("\n", 0, text.index("\x00")) + 1
        raise ReadError(f"Row {row} holds a NUL character, which is not text. {_SAVE_AGAIN}")
    return text


def check_letters(text: str, warnings: list[str]) -> None:
    """Warn of letters that an earlier program has already garbled."""
    if found := _MISREAD_BEFORE.search(text):
        row = text.count("\n", 0, found.start()) + 1
        warnings.append(f"Row {row} seems to have garbled letters (“{found[0]}”). Check them.")


def _refuse_other_formats(start: str) -> None:
    for kind, pattern in _OTHER_FORMATS.items():
        if pattern.match(start):
            raise ReadError(f"This file is {kind}. Open it, copy the text and paste that instead.")


def _unmarked(data: bytes) -> str:
    """UTF-16 with no byte-order mark shows by zero bytes, nearly all on one side of each pair."""
    start = data[:4000].rstrip(b"\x00")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if len(data) % 2 or max(even, odd) <= max(4 * min(even, odd), len(start) // 40):
        return "utf-8"
    return "utf-16-le" if odd > even else "utf-16-be"


def _windows_text(data: bytes, first_bad: int) -> str:
    if b"\x00" in data.rstrip(b"\x00"):
        raise ReadError(_NOT_TEXT)
    if data.startswith(codecs.BOM_UTF8) or _partly_utf8(data):
        raise _unreadable(data, first_bad, "is damaged, or in another encoding than the rest")
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError as error:
        raise _unreadable(data, error.start) from None
    if garbled := _GARBLED.search(text):
        raise _unreadable(data, garbled.start())
    return text


def _partly_utf8(data: bytes) -> bool:
    lines = data[:1_000_000].splitlines()
    return any(
        _UTF8_LETTER.search(line) and "\ufffd" not in line.decode("utf-8", "replace")
        for line in lines
    )


def _unreadable(
    data: bytes, at: int, fault: str = "has letters in an unknown encoding"
) -> ReadError:
    row = (data.count(b"\n", 0, at) or data.count(b"\r", 0, at)) + 1
    return ReadError(f"Row {row} of this file {fault}. {_SAVE_AGAIN}")
