from datetime import datetime
from typing import Any

from django import template
from django.db.models import QuerySet
from django.utils import timezone

from classroom.accounts.models import User
from classroom.assignments.models import Assignment, Unit
from classroom.units.paths import Path, paths_of
from dictionary.prepared import prepared

register = template.Library()

_EARLIER = 20
_LATEST = 3  # units whose steps the home page reads, however long the year has been


@prepared
def _opened_units(student: int, now: datetime) -> QuerySet[Unit]:
    opened = Assignment.objects.given_to(User(pk=student)).exclude(opens_at__gt=now)
    return Unit.objects.filter(pk__in=opened.values("step__unit"))[:_EARLIER]


@register.simple_tag
def current_units(student: User) -> dict[str, Any]:
    """For assignments/home.html: the `paths` that she is on, and the `earlier` units."""
    now = timezone.now()
    units = _opened_units(student.pk, now)
    latest = paths_of(student, units[:_LATEST], now) if units else []
    paths: list[Path] = [path for path in latest if not path.is_over]
    shown = {path.unit for path in paths}
    return {"paths": paths, "earlier": [unit for unit in units if unit not in shown]}
