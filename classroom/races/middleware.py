from collections.abc import Callable
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from classroom.races.models import Race
from classroom.races.running import settled

_MOVES = frozenset({"play:move", "play:moves"})
_OPEN_TO_RACERS = frozenset(
    {"play:board", "play:finish", "play:pulse", "media", "preferences", "daily:sounds"}
    | {"races:join", "races:lobby", "races:status", "races:rename"}
)
# In a racer's session: her race and when it ends, so that a move needs no look-up to be in time.
DEADLINE = "race_deadline"


class RaceMiddleware(MiddlewareMixin):
    """Takes no move after a race's time, and makes a racer a stranger outside her race."""

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> None:
        route = request.resolver_match.view_name if request.resolver_match else ""
        if route in _MOVES:
            race_id, ends = request.session.get(DEADLINE, (None, 0))
            if race_id and ends <= timezone.now().timestamp():
                del request.session[DEADLINE]
                for race in Race.objects.filter(pk=race_id):
                    settled(race)
        elif route in _OPEN_TO_RACERS or getattr(view, "ignores_visitor", False):
            return
        elif getattr(request.user, "is_racer", False):
            request.user = AnonymousUser()
