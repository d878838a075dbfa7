from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from classroom.accounts.models import School
from classroom.classes.erasing import delete_class
from classroom.classes.models import KnownPlace, SchoolClass


def purge() -> None:
    """Deletes the classes that have been archived for longer than the retention period."""
    KnownPlace.objects.filter(expires_at__lte=timezone.now()).delete()
    days = School.current().retention_days
    if days is None:
        return
    overdue = SchoolClass.objects.filter(archived_at__lte=timezone.now() - timedelta(days=days))
    for class_id in list(overdue.values_list("pk", flat=True)):
        with transaction.atomic():
            # Asked again under the lock: a teacher may have brought it back meanwhile.
            if school_class := overdue.select_for_update().filter(pk=class_id).first():
                delete_class(school_class, by=None)
