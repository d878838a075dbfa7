"""A dictionary as one player meets it: with the school's rules and her teachers' applied."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import combinations
from random import Random
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Q, QuerySet

from dictionary.blocked import builtin_blocked, builtin_quiet
from dictionary.material import WORD_MIN_LETTERS, Lexeme, can_spell
from dictionary.models import Dictionary, Word, WordRule
from dictionary.prepared import prepared
from dictionary.text import is_english, is_spelling, letter_set

T = TypeVar("T")
_Row = tuple[Any, ...]

# Up to this many distinct letters, looking up every subset is quicker than a scan.
MOST_LETTERS_BY_SUBSET = 13
BATCH = 900
_ROOTS_DRAWN = 50
_LONGEST_KEPT_ROOT = 12  # a longer one makes thousands of words
_COLUMNS = ("text", "level", "headword", "form", "meaning", "flag", "capitals")


def letter_subsets(word: str) -> list[str]:
    letters = letter_set(word)
    sizes = range(1, len(letters) + 1)
    return ["".join(subset) for size in sizes for subset in combinations(letters, size)]


def batches(values: list[T]) -> Iterator[list[T]]:
    return (values[start : start + BATCH] for start in range(0, len(values), BATCH))


@prepared
def _rules_for(dictionary: int, teacher: int) -> QuerySet[WordRule]:
    return WordRule.objects.filter(Q(owner=None) | Q(owner=teacher), dictionary=dictionary)


@prepared
def _row_of(dictionary: int, text: str) -> QuerySet[Word, Any]:
    return Word.objects.filter(dictionary=dictionary, text=text).values_list(*_COLUMNS)


def _roots(dictionary: int, level: int) -> QuerySet[Word, str]:
    roots = Word.objects.filter(dictionary=dictionary, root_level__isnull=False)
    roots = roots.filter(root_level__lte=level).order_by("root_level", "text")
    return roots.values_list("text", flat=True)


def _rows_in(dictionary: int, root: str) -> list[_Row]:
    # Plain SQL: the ORM takes longer to prepare some thousand parameters than to run them.
    select = f"SELECT {', '.join(_COLUMNS)} FROM dictionary_word WHERE dictionary_id = %s AND "
    letters = Counter(root)
    # Most words with these letters use one of them too often.
    too_often = [f"%{each}" * (letters[each] + 1) + "%" for each in letters if each.isalpha()]
    select += "text NOT LIKE %s AND " * len(too_often)
    given: list[Any] = [dictionary, *too_often]
    with connection.cursor() as cursor:
        if len(letters) > MOST_LETTERS_BY_SUBSET:
            cursor.execute(select + "ltrim(letters, %s) = ''", [*given, root])
            rows = list(cursor.fetchall())
        else:
            rows = []
            for batch in batches(letter_subsets(root)):
                marks = ", ".join(["%s"] * len(batch))
                cursor.execute(f"{select}letters IN ({marks})", [*given, *batch])
                rows += cursor.fetchall()
    return [row for row in rows if can_spell(letters, row[0])]


# The built-in words change only with their fingerprint, and a whole class plays the same roots.
@lru_cache(maxsize=128)
def _built_in_rows_in(dictionary: int, root: str, fingerprint: str) -> list[_Row]:
    return _rows_in(dictionary, root)


@lru_cache(maxsize=8)
def _built_in_roots(dictionary: int, level: int, fingerprint: str) -> list[str]:
    return list(_roots(dictionary, level))


class Lexicon:
    """A block from anyone wins over an allow; a teacher's meaning wins over the school's."""

    def __init__(self, dictionary: Dictionary, teacher_ids: Iterable[int] = ()) -> None:
        self.dictionary = dictionary
        self.language = dictionary.language
        self.has_levels = dictionary.builtin
        self.teacher_ids = list(teacher_ids)

    @cached_property
    def _rules(self) -> list[WordRule]:
        """The school's first, and then each teacher's."""
        owners = set(self.teacher_ids) or {0}
        rules = {rule for owner in owners for rule in _rules_for(self.dictionary.pk, owner)}
        return sorted(rules, key=lambda rule: rule.owner_id or 0)

    @cached_property
    def _meanings(self) -> dict[str, str]:
        return {rule.text: rule.meaning for rule in self._rules if rule.meaning}

    @cached_property
    def _allowances(self) -> frozenset[str]:
        return frozenset(rule.text for rule in self._rules if rule.ruling == WordRule.Ruling.ALLOW)

    @cached_property
    def _allowed(self) -> frozenset[str]:
        return frozenset(filter(is_spelling, self._allowances - self.blocked))

    def allows(self, key: str) -> bool:
        """Whether a rule allows it. A blocked word then plays as a list's entry, and no further."""
        return key in self._allowances

    @cached_property
    def blocked_by_rule(self) -> frozenset[str]:
        """What the school and the teachers blocked, with the inflections of learner words."""
        words = [rule.text for rule in self._rules if rule.ruling == WordRule.Ruling.BLOCK]
        if not words:
            return frozenset()
        forms = self.dictionary.words.filter(headword__in=words).exclude(headword="")
        return frozenset([*words, *forms.values_list("text", flat=True)])

    @cached_property
    def blocked(self) -> frozenset[str]:
        builtin = builtin_blocked() if is_english(self.language) else frozenset()
        return builtin | self.blocked_by_rule

    @cached_property
    def _quiet(self) -> frozenset[str]:
        """An uploaded English dictionary has the flags of its day, and the list has grown since."""
        return builtin_quiet() if is_english(self.language) else frozenset()

    def look_up(self, words: Iterable[str]) -> dict[str, Lexeme]:
        """Those of the normalised words that count."""
        wanted = set(words)
        if len(wanted) == 1:
            return self._lexemes(_row_of(self.dictionary.pk, *wanted), self._allowed & wanted)
        rows = [
            row
            for batch in batches(sorted(wanted))
            for row in self.dictionary.words.filter(text__in=batch).values_list(*_COLUMNS)
        ]
        return self._lexemes(rows, self._allowed & wanted)

    def sub_words(self, root: str) -> list[Lexeme]:
        """Every word that counts and that the root can spell, less the root itself."""
        letters = Counter(root)
        allowed = {word for word in self._allowed if can_spell(letters, word)}
        found = self._lexemes(self._rows_in(root), allowed)
        return [
            found[text] for text in sorted(found) if text != root and len(text) >= WORD_MIN_LETTERS
        ]

    def draw_roots(self, level: int, rng: Random) -> Iterator[str]:
        """Roots for the level in random order."""
        if self.dictionary.fingerprint:
            known = self.all_roots(level)
            yield from rng.sample(known, min(len(known), _ROOTS_DRAWN))
            return
        roots = _roots(self.dictionary.pk, level)  # too many to fetch, perhaps
        count = roots.count()
        for index in rng.sample(range(count), min(count, _ROOTS_DRAWN)):
            yield from roots[index : index + 1]

    def all_roots(self, level: int) -> list[str]:
        if fingerprint := self.dictionary.fingerprint:
            return list(_built_in_roots(self.dictionary.pk, level, fingerprint))
        return list(_roots(self.dictionary.pk, level))

    def _rows_in(self, root: str) -> list[_Row]:
        if self.dictionary.fingerprint and len(root) <= _LONGEST_KEPT_ROOT:
            return _built_in_rows_in(self.dictionary.pk, root, self.dictionary.fingerprint)
        return _rows_in(self.dictionary.pk, root)

    def _lexemes(self, rows: Iterable[Any], allowed: Iterable[str]) -> dict[str, Lexeme]:
        found = {text: Lexeme(text, meaning=self._meanings.get(text, "")) for text in allowed}
        for text, level, headword, form, meaning, flag, capitals in rows:
            if flag == Word.Flag.BLOCKED or text in self.blocked:
                continue
            meaning = self._meanings.get(text) or self._meanings.get(headword) or meaning
            quiet = flag == Word.Flag.QUIET or text in self._quiet
            found[text] = Lexeme(text, level, headword, form, meaning, quiet, capitals)
        return found
