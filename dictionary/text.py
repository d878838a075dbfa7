"""Text is shown as typed; only comparison is normalised."""

import re
import unicodedata

# Controls, lone surrogates, soft hyphens, zero-width spaces and direction overrides.
# Joiners stay, since emoji and Persian need them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ufeff\ufffe\uffff\ud800-\udfff]"
)
_SAME = {
    **dict.fromkeys(map(ord, "\u2018\u2019\u02bc"), "'"),
    **dict.fromkeys(map(ord, "\u201c\u201d"), '"'),
    **dict.fromkeys(map(ord, "\u2010\u2011"), "-"),
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f"), ""),  # an emoji's text or colour style
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width keyboards
}
_DOTLESS = ("tr", "az", "crh", "gag")  # the languages that have an i without a dot


def tidy(text: str) -> str:
    """The text to store and show: as typed, less invisible characters and stray spaces."""
    return " ".join(_INVISIBLE.sub("", text).split())


def normalise(text: str) -> str:
    """The text to compare. Accents count; case, composition and the style of quotes do not."""
    if text.isascii() and text.isprintable():  # nearly all text, and several times quicker
        if " " in text:
            return " ".join(text.lower().split())
        return text if text.islower() and type(text) is str else text.lower()  # spares a copy
    # lower(), not casefold(): the result is also a spelling, and "ß" must stay one letter.
    return " ".join(unicodedata.normalize("NFC", tidy(text).translate(_SAME).lower()).split())


def spelling_of(text: str, language: str) -> str:
    """The text as a dictionary in this language holds it. Turkish pairs I with ı, and İ with i."""
    if language != "en" and plain_language(language) in _DOTLESS:
        text = unicodedata.normalize("NFC", text).replace("I", "ı").replace("İ", "i")
        return normalise(text).replace("i\u0307", "i")
    return normalise(text)


def upper(text: str, language: str = "") -> str:
    return (text.replace("i", "İ") if plain_language(language) in _DOTLESS else text).upper()


def letter_set(word: str) -> str:
    """A word's distinct letters in order: the key by which a root finds its sub-words."""
    return "".join(sorted(set(word)))


def is_spelling(word: str) -> bool:
    """Whether the text is letters only. Combining marks count, as Hindi and Thai need them."""
    return word.isalpha() or (
        word[:1].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in word)
    )


def one_edit_apart(first: str, second: str) -> bool:
    """Whether one added, dropped or changed letter, or one swap of neighbours, joins the two."""
    if len(first) > len(second):
        first, second = second, first
    if first == second or len(second) - len(first) > 1:
        return False
    at = next((i for i, char in enumerate(first) if char != second[i]), len(first))
    if len(first) < len(second):
        return first[at:] == second[at + 1 :]
    swapped = first[at : at + 2] == second[at : at + 2][::-1]
    return first[at + 1 :] == second[at + 1 :] or (swapped and first[at + 2 :] == second[at + 2 :])


def plain_language(tag: str) -> str:
    """A word is the same word in en-GB and en-US."""
    return tag.lower().partition("-")[0]


def is_english(language: str) -> bool:
    return plain_language(language) == "en"
