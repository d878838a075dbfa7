from datetime import timedelta

from django.utils import timezone

from classroom.play.guests import purge_guests
from games.models import Game

TRIAL_LIFE = timedelta(days=7)


def purge() -> None:
    purge_guests()
    Game.objects.light().filter(trial=True, updated_at__lt=timezone.now() - TRIAL_LIFE).delete()
