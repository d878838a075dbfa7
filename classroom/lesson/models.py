from django.db import models

from classroom.assignments.models import Assignment
from dictionary.models import WordList
from games.models import Game


class Projection(models.Model):
    """A game on the projector: where its words came from, and how its teams stood at the start."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    word_list = models.ForeignKey(
        WordList, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    assignment = models.ForeignKey(
        Assignment, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    gives_away = models.BooleanField(default=False)  # it has the assignment's own answers
    teams = models.PositiveSmallIntegerField(default=0)
    first_team = models.PositiveSmallIntegerField(default=0)
    moves_before_teams = models.PositiveIntegerField(default=0)
    carried = models.JSONField(default=dict)  # by kind of game, each team's earlier points

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(teams__in=[0, 2, 3, 4]), name="two_to_four_teams_or_none"
            )
        ]

    def __str__(self) -> str:
        return f"projection of game {self.game_id}"


class Pass(models.Model):
    """A team gave up its turn."""

    projection = models.ForeignKey(
        Projection, models.CASCADE, related_name="passes", db_index=False
    )
    pass_id = models.CharField(max_length=64)
    after_move = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "passes"
        constraints = [
            models.UniqueConstraint(fields=["projection", "pass_id"], name="one_pass_per_id")
        ]

    def __str__(self) -> str:
        return f"pass after move {self.after_move}"
