"""What the rest of the site asks of the record. Each function first files what has been played."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property, partial

from django.db.models import Max, Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from classroom.accounts.models import User
from classroom.classes.models import SchoolClass
from classroom.record.filing import catch_up
from classroom.record.mastery import RecordedWord, Word, evidence_of, word_record, word_records
from classroom.record.models import Evidence, EvidenceQuerySet
from classroom.record.schedule import zones_of
from dictionary import languages
from dictionary.lexicon import Lexicon
from dictionary.material import Material
from dictionary.models import Dictionary
from dictionary.text import is_english, normalise, plain_language
from games.engine import Source
from games.evidence import Mark
from games.records import earlier_values

_FEW = 500  # words to name in one query


@dataclass
class Need(Word):
    """A word to practise. `mastery.describe` gives it its item."""

    is_shaky: bool = False


def _seen_by(school_class: SchoolClass | None, evidence: EvidenceQuerySet) -> EvidenceQuerySet:
    return evidence.open_to(school_class) if school_class else evidence


def today_of(student: User) -> date:
    return timezone.localdate(timezone=zones_of([student])[student.pk])


def words_of(student: User) -> list[RecordedWord]:
    """Every word that she has met, the latest first. `mastery.describe` gives them their items."""
    catch_up([student])
    return word_record(evidence_of(student))


def words_to_practise(
    student: User, school_class: SchoolClass | None = None, *, resting_since: datetime | None = None
) -> list[Need]:
    """Her shaky and due words: those she was taught first, then the shaky, then the longest due.

    With a class, from the games that it may see. Words answered after `resting_since` are left out.
    """
    catch_up([student])
    hers = _seen_by(school_class, evidence_of(student))
    shaky = set(hers.unmended_slips().values_list("language", "headword"))
    today, taught = today_of(student), Q(taught=True)
    rows = hers.filter(Q(due_on__lte=today) | Q(headword__in={word for _, word in shaky}))
    words = (
        rows.filter(due_on__isnull=False)
        .values_list("due_on", "language", "headword")
        .annotate(
            # The teacher's own picture and meaning come first.
            shown_in=Coalesce(Max("pk", filter=taught), Max("pk")),
            taught_in=Max("activity_key", filter=taught),
        )
    )
    needs = {
        (language, word): Need(language, word, pk, is_shaky=is_shaky, taught_in=key)
        for due_on, language, word, pk, key in words.order_by("due_on", "language", "headword")
        if (is_shaky := (language, word) in shaky) or (due_on and due_on <= today)
    }
    if resting_since:
        answered = hers.filter(mark__in=(Mark.SLIP, Mark.RIGHT), ended_at__gte=resting_since)
        for word in answered.values_list("language", "headword"):
            needs.pop(word, None)
    return sorted(needs.values(), key=lambda need: (not need.taught_in, not need.is_shaky))


def for_player(source: Source, player: User | None) -> Source:
    """With her home language, her earlier games, and the words of its list that she knows."""
    language = player.home_language if player else ""
    source = replace(source, home_language=language or languages.reader.get())
    if player:
        source = replace(source, had=partial(earlier_values, player.pk))
    if not (player and player.is_student and source.material):
        return source
    return replace(source, known=_Known(player, source.material))


class _Known(Container[str]):
    """Looked up only if the game asks, since that costs more than most deals."""

    def __init__(self, student: User, material: Material) -> None:
        self._student, self._material = student, material

    @cached_property
    def _words(self) -> frozenset[str]:
        if not self._student.games.exists():  # spares the look-up of a long list's headwords
            return frozenset()
        found = listed_words([self._student], self._material)[self._student.pk]
        return frozenset(key for key, word in found.items() if word.is_known)

    def __contains__(self, word: object) -> bool:
        return word in self._words


def listed_words(
    students: Sequence[User],
    material: Material,
    school_class: SchoolClass | None = None,
    *,
    before: datetime | None = None,
) -> dict[int, dict[str, RecordedWord]]:
    """By student id and normalised text, the list's words that she had met, now or `before`."""
    catch_up(students)
    return filed_words(students, material, school_class, before)


def filed_words(
    students: Sequence[User],
    material: Material,
    school_class: SchoolClass | None,
    before: datetime | None,
) -> dict[int, dict[str, RecordedWord]]:
    """The same, for a caller that has just had the games filed."""
    rows = _seen_by(school_class, Evidence.objects.filter(student__in=students))
    rows = rows.filter(mark__in=list(Mark), language=plain_language(material.language))
    if before:
        rows = rows.filter(ended_at__lt=before)
    headwords = headwords_of((item.text for item in material.items), material.language)
    if len(headwords) <= _FEW:
        rows = rows.filter(headword__in=set(headwords.values()))
    records, found = word_records(rows), {}
    for student in students:
        hers = {word.headword: word for word in records[student.pk]}
        found[student.pk] = {key: hers[base] for key, base in headwords.items() if base in hers}
    return found


def headwords_of(texts: Iterable[str], language: str) -> dict[str, str]:
    """By each normalised text, the word under which the record keeps it."""
    keys = set(map(normalise, texts))
    lexemes = Lexicon(Dictionary.objects.english()).look_up(keys) if is_english(language) else {}
    return {key: lexemes[key].base if key in lexemes else key for key in keys}
