from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from dictionary import limits
from dictionary.levels import Level
from dictionary.prepared import prepared
from dictionary.text import is_english, plain_language

# A running import saves its progress many times within this.
INTERRUPTED_AFTER = timedelta(minutes=1)


@prepared
def _built_in() -> "models.QuerySet[Dictionary]":
    return Dictionary.objects.filter(builtin=True)


class DictionaryQuerySet(models.QuerySet["Dictionary"]):
    def playable(self) -> Self:
        return self.filter(ready=True).order_by("-builtin", "name", "id")

    def english(self) -> "Dictionary":
        found = [] if self.query.has_filters() else _built_in()
        return found[0] if found else self.get(builtin=True)

    def for_list(self, language: str) -> "Dictionary":
        """One in the list's language, in its very variety if possible. Otherwise English."""
        if is_english(language):
            return self.english()
        plain = plain_language(language)
        related = Q(language__iexact=plain) | Q(language__istartswith=f"{plain}-")
        found = sorted(
            self.playable().filter(related),
            key=lambda each: (each.language.lower() != language.lower(), "-" in each.language),
        )
        return found[0] if found else self.english()


class Dictionary(models.Model):
    """The words that count in a game of spelling. Only the built-in English one has levels."""

    name = models.CharField(max_length=limits.NAME_LENGTH)
    language = models.CharField(max_length=20)
    builtin = models.BooleanField(default=False)
    fingerprint = models.CharField(max_length=64, blank=True)  # of the built-in data last loaded
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    word_count = models.PositiveIntegerField(default=0)
    ready = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = DictionaryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "dictionaries"
        constraints = [
            models.UniqueConstraint("builtin", condition=Q(builtin=True), name="one_builtin")
        ]

    def __str__(self) -> str:
        return self.name


class Word(models.Model):
    class Flag(models.TextChoices):
        QUIET = "quiet", "Scored if typed, never suggested"
        BLOCKED = "blocked", "Never scored or shown"

    dictionary = models.ForeignKey(Dictionary, models.CASCADE, related_name="words", db_index=False)
    text = models.CharField(max_length=limits.WORD_LENGTH)  # normalised
    letters = models.CharField(max_length=limits.WORD_LENGTH)  # see text.letter_set
    flag = models.CharField(max_length=10, choices=Flag, blank=True)
    level = models.PositiveSmallIntegerField(choices=Level, null=True, blank=True)
    # For "ran" these are "run", "past", and the meaning of "run".
    headword = models.CharField(max_length=limits.WORD_LENGTH, blank=True)
    form = models.CharField(max_length=10, blank=True)
    meaning = models.CharField(max_length=limits.MEANING_LENGTH, blank=True)
    # The lowest level at which it may be drawn as a root; 1 in a dictionary without levels.
    root_level = models.PositiveSmallIntegerField(null=True, blank=True)
    # How many of its first letters are written as capitals: 1 in "Monday", 2 in "TVs".
    capitals = models.PositiveSmallIntegerField(default=0, db_default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["dictionary", "text"], name="one_spelling")]
        indexes = [
            models.Index(fields=["dictionary", "letters"], name="word_by_letters"),
            models.Index(
                fields=["dictionary", "root_level", "text"],
                condition=Q(root_level__isnull=False),
                name="word_roots",
            ),
        ]

    def __str__(self) -> str:
        return self.text


class WordRule(models.Model):
    """A teacher's say on a word, or with no owner the school's. Upgrades never touch these."""

    class Ruling(models.TextChoices):
        ALLOW = "allow", "Allowed"
        BLOCK = "block", "Blocked"

    dictionary = models.ForeignKey(Dictionary, models.CASCADE, related_name="rules")
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="word_rules"
    )
    text = models.CharField(max_length=limits.WORD_LENGTH)  # normalised
    ruling = models.CharField(max_length=10, choices=Ruling, blank=True)
    meaning = models.CharField(max_length=limits.MEANING_LENGTH, blank=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["dictionary", "owner", "text"], name="one_teacher_rule"
            ),
            models.UniqueConstraint(
                fields=["dictionary", "text"], condition=Q(owner=None), name="one_school_rule"
            ),
        ]

    def __str__(self) -> str:
        return self.text


class Upload(models.Model):
    """A dictionary's words between its preview and the end of its import.

    A dictionary that is not ready and has no upload is being deleted.
    """

    dictionary = models.OneToOneField(Dictionary, models.CASCADE, related_name="upload")
    packed = models.BinaryField()  # see words.uploads.pack
    # The file, compressed, while its owner may still choose another way to read it.
    source = models.BinaryField(default=b"")
    preview = models.JSONField()
    started = models.BooleanField(default=False)
    total = models.PositiveIntegerField()
    done = models.PositiveIntegerField(default=0)
    updated_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"upload of dictionary {self.dictionary_id}"

    @property
    def is_interrupted(self) -> bool:
        return self.started and timezone.now() - self.updated_at > INTERRUPTED_AFTER
