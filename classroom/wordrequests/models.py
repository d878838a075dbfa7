from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from dictionary import limits
from dictionary.models import Dictionary, WordRule


def _ruled(ruling: str) -> Exists:
    by_her_teachers = Q(
        owner__classes_taught__enrolments__student=OuterRef("student"),
        owner__classes_taught__enrolments__removed_at=None,
        owner__classes_taught__archived_at=None,
    )
    rules = WordRule.objects.filter(
        dictionary=OuterRef("dictionary"), text=OuterRef("text"), ruling=ruling
    )
    return Exists(rules.filter(Q(owner=None) | by_her_teachers))


class WordRequestQuerySet(models.QuerySet["WordRequest"]):
    """Whether a word counts is read from the rules, which can also change outside the queue."""

    def showable(self) -> Self:
        return self.filter(~_ruled(WordRule.Ruling.BLOCK), dictionary__ready=True)

    def allowed(self) -> Self:
        return self.showable().filter(_ruled(WordRule.Ruling.ALLOW))

    def waiting(self) -> Self:
        return self.showable().filter(~_ruled(WordRule.Ruling.ALLOW), answered_at=None)


class WordRequest(models.Model):
    """A student's "This should count"."""

    student = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="word_requests", db_index=False
    )
    dictionary = models.ForeignKey(Dictionary, models.CASCADE, related_name="+")
    text = models.CharField(max_length=limits.WORD_LENGTH)  # normalised
    asked_at = models.DateTimeField(default=timezone.now)
    answered_at = models.DateTimeField(null=True, blank=True)

    objects = WordRequestQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["student", "dictionary", "text"], name="asked_once")
        ]

    def __str__(self) -> str:
        return self.text
