"""The routes that take moves."""

import secrets
from uuid import UUID

from django.contrib import messages
from django.db import connection
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from classroom.accounts.http import SignedInRequest
from classroom.play.ending import ending_context
from games import boards, engine
from games.engine import Fields
from games.models import Game
from games.play import FINISH, MOVE_ID, PausedError, Played, make_move

PAUSE_RETRY_SECONDS = 2


@require_POST
def move(request: SignedInRequest, game_id: UUID) -> HttpResponse:
    return _play(request, game_id, request.POST.get("move_id", ""), dict(request.POST.lists()))


@require_POST
def finish(request: SignedInRequest, game_id: UUID) -> HttpResponse:
    return _play(request, game_id, request.POST.get("move_id") or secrets.token_hex(12), FINISH)


def _is_paused(activity_id: int) -> bool:
    with connection.cursor() as cursor:  # plain SQL, as on the rest of a move's path
        cursor.execute(
            "SELECT 1 FROM assignments_assignment WHERE activity_id = %s AND paused", [activity_id]
        )
        return cursor.fetchone() is not None


def _play(request: SignedInRequest, game_id: UUID, move_id: str, fields: Fields) -> HttpResponse:
    move_id = move_id if MOVE_ID.fullmatch(move_id) else ""
    try:
        played = make_move(game_id, request.user.pk, move_id, fields, is_paused=_is_paused)
    except Game.DoesNotExist:
        raise Http404 from None
    except PausedError:
        response = render(request, "play/paused.html", {"game_id": game_id}, status=423)
        response["Retry-After"] = PAUSE_RETRY_SECONDS
        return response
    if "HTTP_HX_REQUEST" not in request.META:
        if played.outcome.verdict == engine.MALFORMED:
            messages.error(request, boards.complaint(played.outcome))
        return redirect("play:board", game_id)
    response = _fragments(request, game_id, played)
    response["X-Verdict"] = played.outcome.verdict
    if move_id:
        response["X-Move-Id"] = move_id
    return response


def _fragments(request: SignedInRequest, game_id: UUID, played: Played) -> HttpResponse:
    """Only what changed, unless `seen` shows that the page has missed a move."""
    if played.outcome.verdict == engine.MALFORMED:
        complaint = boards.complaint(played.outcome)
        return HttpResponse(render_to_string("games/complaint.html", {"complaint": complaint}))
    previous = str(played.move_count - 1)
    in_step = played.is_new and request.POST.get("seen", previous) == previous
    if in_step and not played.is_over:
        return HttpResponse(boards.changes(played), headers={"X-Moves": played.move_count})
    game = get_object_or_404(request.user.games, pk=game_id)
    html = boards.changes(played) if in_step else boards.everything(game)
    if not game.is_playing:
        html += render_to_string("play/ended.html", ending_context(game), request)
    return HttpResponse(html, headers={"X-Moves": game.move_count})
