"""Excusing a student, overriding her grade, and giving her more tries or time."""

from typing import Any

from django import forms

from classroom.accounts.models import User
from classroom.assignments import times
from classroom.assignments.forms import MOST_TRIES, day_field, time_field, typed_moment
from classroom.assignments.models import Adjustment, Assignment
from classroom.site.merging import MergingForm


def adjust(assignment: Assignment, student: User, **changes: Any) -> None:
    """Replaces these fields of her adjustment. One that changes nothing is not kept."""
    hers: dict[str, Any] = {"assignment": assignment, "student": student}
    Adjustment.objects.update_or_create(**hers, defaults=changes)
    nothing = {"excused": False, "percent": None, "extra_tries": 0, "due_at": None}
    Adjustment.objects.filter(**hers, **nothing).delete()


class AdjustmentForm(MergingForm):
    excused = forms.BooleanField(
        label="Excused",
        required=False,
        help_text="It is not asked of this student, and counts in no average.",
    )
    percent = forms.IntegerField(
        label="Grade (%)",
        min_value=0,
        max_value=100,
        required=False,
        help_text="In place of the result. Empty: the result counts.",
    )
    extra_tries = forms.IntegerField(min_value=0, max_value=MOST_TRIES, required=False)
    due_day = day_field("More time: due on")
    due_time = time_field("Due at", "If empty, the end of that day.")

    def __init__(self, assignment: Assignment, student: User, data: Any) -> None:
        self.assignment, self.student = assignment, student
        stored = assignment.adjustments.filter(student=student).first() or Adjustment()
        initial: dict[str, Any] = {"excused": stored.excused, "percent": stored.percent}
        initial["extra_tries"] = stored.extra_tries or None
        if stored.due_at:
            typed = times.as_typed(stored.due_at, assignment.school_class.zone, is_end=True)
            initial["due_day"], initial["due_time"] = typed
        super().__init__(data, initial=initial)

    def clean(self) -> None:
        due_at = typed_moment(self, "due", self.assignment.school_class.zone)
        day, usual = self.cleaned_data.pop("due_day", None), self.assignment.due_at
        self.cleaned_data.pop("due_time", None)
        if due_at and usual and due_at <= usual and day != self.initial.get("due_day"):
            self.add_error("due_day", "Choose a time after the class’s, or leave it empty.")
        self.cleaned_data["due_at"] = due_at

    def save(self, one_more_try: bool = False) -> None:
        tries = min(MOST_TRIES, (self.cleaned_data["extra_tries"] or 0) + one_more_try)
        adjust(self.assignment, self.student, **self.cleaned_data | {"extra_tries": tries})
