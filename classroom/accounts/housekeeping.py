from django.utils import timezone

from classroom.accounts.models import Invitation, Throttle


def purge() -> None:
    """Deletes expired links and forgotten wrong tries."""
    now = timezone.now()
    Invitation.objects.filter(expires_at__lte=now).delete()
    Throttle.objects.filter(expires_at__lte=now).delete()
