"""The school's date."""

from datetime import UTC, date, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import Count, QuerySet
from django.utils import timezone

from classroom.classes.models import SchoolClass
from classroom.daily.models import Calendar
from dictionary.prepared import prepared


def usual_zone() -> tzinfo:
    """That of most classes, with the made-up ones last."""
    return next((ZoneInfo(name) for name, *_ in _commonest_zone()), UTC)


@prepared
def _commonest_zone() -> QuerySet[SchoolClass, Any]:
    classes = SchoolClass.objects.filter(archived_at=None).values_list("time_zone", "is_demo")
    return classes.annotate(count=Count("pk")).order_by("is_demo", "-count", "time_zone")[:1]


def school_day() -> date:
    chosen = Calendar.current().time_zone
    return timezone.localdate(timezone=ZoneInfo(chosen) if chosen else usual_zone())
