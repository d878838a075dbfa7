import uuid
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom.accounts.models import User
from classroom.classes.access import classes_attended
from classroom.classes.models import SchoolClass
from dictionary.models import WordList
from games.models import Activity, Game, GameQuerySet
from games.registry import GAMES


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def light(self) -> Self:
        """With class and activity, but not the copy of the list or the board."""
        related = self.select_related("school_class", "activity")
        return related.defer("activity__material", "activity__puzzle")

    def taught_by(self, teacher: User) -> Self:
        return self.filter(school_class__teachers=teacher)

    def given_to(self, student: User) -> Self:
        chosen = Q(pk__in=student.chosen_for.values("pk"))
        return self.filter(Q(whole_class=True) | chosen, school_class__in=classes_attended(student))


class Assignment(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    # Delete the activity, not the assignment: that takes the assignment and its games with it.
    activity = models.OneToOneField(Activity, models.CASCADE, related_name="assignment")
    word_list = models.ForeignKey(
        WordList, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    title = models.CharField(max_length=100)
    whole_class = models.BooleanField(default=True)
    chosen = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="chosen_for")
    opens_at = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True)
    tries = models.PositiveSmallIntegerField(null=True, blank=True)  # none: any number
    leaderboard = models.BooleanField(default=False)
    is_review = models.BooleanField(default=False)  # each board is built from her shaky words
    # A fresh board takes the student's level. The activity's level is the one proved to deal.
    own_level = models.BooleanField(default=False)
    paused = models.BooleanField(default=False)
    resumed_at = models.DateTimeField(null=True, blank=True)  # when a pause was last lifted
    closed_at = models.DateTimeField(null=True, blank=True)  # when the teacher ended the round
    created_at = models.DateTimeField(default=timezone.now)

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.title

    @property
    def same_board(self) -> bool:
        return self.activity.puzzle is not None

    @property
    def unnamed_game(self) -> str:
        """The game's name, unless the title holds it already."""
        name = str(GAMES[self.activity.kind].name)
        return "" if name in self.title else name

    def students(self) -> QuerySet[User]:
        """Those in the class now to whom it was given."""
        students = self.school_class.students()
        return students if self.whole_class else students.filter(chosen_for=self)

    def games(self) -> GameQuerySet:
        return Game.objects.filter(activity=self.activity_id)

    def teacher_ids(self) -> list[int]:
        """The teachers whose word rules apply to its boards."""
        teachers = User.objects.filter(classes_taught=self.school_class_id)
        return list(teachers.values_list("pk", flat=True))
