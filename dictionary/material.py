"""Words as plain values, which is how games receive them."""

from collections import Counter
from dataclasses import dataclass

ROOT_MIN_LETTERS = 8
ROOT_MAX_LETTERS = 20
ROOT_MIN_WORDS = 12
WORD_MIN_LETTERS = 2

FORM_NAMES = {
    "plural": "plural",
    "s": "he/she/it form",
    "past": "past",
    "pp": "past participle",
    "ing": "-ing form",
    "er": "comparative",
    "est": "superlative",
    "spelling": "another spelling",
    "form": "a form",
}


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    picture: str = ""
    meaning: str = ""
    translation: str = ""


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    items: tuple[Item, ...]
    apart: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Material:
    """A copy of a list."""

    name: str
    groups: tuple[Group, ...]
    language: str = "en"

    @property
    def items(self) -> list[Item]:
        return [item for group in self.groups for item in group.items]


@dataclass(frozen=True, slots=True)
class Lexeme:
    """A word that counts. An inflection carries its headword's meaning."""

    text: str
    level: int | None = None
    headword: str = ""
    form: str = ""
    meaning: str = ""
    quiet: bool = False

    @property
    def base(self) -> str:
        return self.headword or self.text

    @property
    def relation(self) -> str:
        """For "ran", "past of run"."""
        return f"{FORM_NAMES[self.form]} of {self.headword}" if self.form else ""

    @property
    def explanation(self) -> str:
        return f"{self.relation} ({self.meaning})" if self.form else self.meaning


def can_spell(root: Counter[str], word: str) -> bool:
    return all(word.count(letter) <= root[letter] for letter in word)
