from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models import Game

COMMENT_LENGTH = 500


class Sticker(models.TextChoices):
    STAR = "star", _("Well done!")
    EFFORT = "effort", _("Great effort!")
    GROWING = "growing", _("You are getting better!")
    THINKING = "thinking", _("Good thinking!")
    TROPHY = "trophy", _("Your best yet!")


STICKER_PICTURES: dict[str, str] = {
    Sticker.STAR: "⭐",
    Sticker.EFFORT: "💪",
    Sticker.GROWING: "🌱",
    Sticker.THINKING: "💡",
    Sticker.TROPHY: "🏆",
}


class Note(models.Model):
    """A teacher's comment and sticker on a game, for its player to read."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="notes", db_index=False)
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    comment = models.CharField(max_length=COMMENT_LENGTH, blank=True)
    sticker = models.CharField(max_length=20, choices=Sticker, blank=True)
    written_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["-written_at", "-id"]
        constraints = [
            models.UniqueConstraint(fields=["game", "teacher"], name="one_note_per_teacher"),
            models.CheckConstraint(condition=~Q(comment="", sticker=""), name="note_not_empty"),
        ]

    def __str__(self) -> str:
        return f"note on game {self.game_id}"

    @property
    def picture(self) -> str:
        return STICKER_PICTURES.get(self.sticker, "")


class ClosedGuide(models.Model):
    """This teacher has followed the first steps to their end, or put them away."""

    teacher = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )

    def __str__(self) -> str:
        return f"closed guide of teacher {self.teacher_id}"
