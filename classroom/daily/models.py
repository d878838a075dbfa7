from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import F, Q

from classroom.accounts.models import User
from classroom.classes.models import SchoolClass
from dictionary.prepared import prepared


class Calendar(models.Model):
    """The admin's choices about days. There is one row."""

    class Weekend(models.TextChoices):
        """As the digits of `date.weekday`."""

        SATURDAY_SUNDAY = "56", "Saturday and Sunday"
        FRIDAY_SATURDAY = "45", "Friday and Saturday"
        THURSDAY_FRIDAY = "34", "Thursday and Friday"
        SUNDAY = "6", "Sunday"
        FRIDAY = "4", "Friday"

    time_zone = models.CharField(max_length=64, blank=True)  # blank: that of most classes
    weekend = models.CharField(max_length=7, choices=Weekend, default=Weekend.SATURDAY_SUNDAY)

    def __str__(self) -> str:
        return "the school's calendar"

    @classmethod
    def current(cls) -> "Calendar":
        return next(iter(_calendars()), None) or cls(pk=1)


@prepared
def _calendars() -> models.QuerySet[Calendar]:
    return Calendar.objects.filter(pk=1)


class Holiday(models.Model):
    # None for the whole school.
    school_class = models.ForeignKey(
        SchoolClass, models.CASCADE, null=True, blank=True, related_name="holidays"
    )
    first_day = models.DateField()
    last_day = models.DateField()

    class Meta:
        ordering = ["first_day", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(first_day__lte=F("last_day")), name="holiday_in_order"
            )
        ]

    def __str__(self) -> str:
        return f"holiday from {self.first_day}"


class ClassChoices(models.Model):
    """A class with no row has the defaults."""

    school_class = models.OneToOneField(
        SchoolClass, models.CASCADE, primary_key=True, related_name="daily_choices"
    )
    rewards = models.BooleanField(default=True)  # the buddy, the album and the streak
    sounds = models.BooleanField(default=True)
    goal = models.PositiveIntegerField(null=True, blank=True)  # words known, over all its students

    class Meta:
        verbose_name_plural = "class choices"

    def __str__(self) -> str:
        return f"choices of class {self.pk}"


class Habit(models.Model):
    """What a player has chosen and earned. Days and earnings stay when a game is deleted."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="habit"
    )
    muted = models.BooleanField(default=False)
    animal = models.CharField(max_length=20, blank=True)
    wearing = models.JSONField(default=list)
    things_seen = models.PositiveSmallIntegerField(default=0)

    # As `date.toordinal`: the days on which she played, and those on which her class did not.
    days = models.JSONField(default=list)
    days_off = models.JSONField(default=list)
    days_read_at = models.DateTimeField(null=True, blank=True)

    known = models.PositiveIntegerField(default=0)
    most_known = models.PositiveIntegerField(default=0)
    most_kept = models.PositiveIntegerField(default=0)
    counted_from = models.CharField(max_length=50, blank=True)  # changes with her evidence

    def __str__(self) -> str:
        return f"habit of player {self.pk}"

    @classmethod
    def of(cls, player: User) -> Self:
        return cls.objects.filter(pk=player.pk).first() or cls(pk=player.pk)

    def keep(self, *fields: str) -> None:
        """Saves these fields alone, so that two pages at once undo nothing of each other's."""
        Habit.objects.bulk_create(
            [self], update_conflicts=True, update_fields=fields, unique_fields=["player"]
        )


class DailyPuzzle(models.Model):
    """Dealt when the day's first player asks, and kept, so that everyone gets the same one."""

    day = models.DateField()
    level = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=20)
    gist = models.TextField()  # what would make another the same puzzle
    options = models.JSONField()
    puzzle = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["kind", "level", "day"], name="one_puzzle_a_day")
        ]

    def __str__(self) -> str:
        return f"{self.kind} of {self.day}"
