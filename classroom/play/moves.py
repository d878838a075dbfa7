"""The routes that take moves, and the one that tells a board what it has missed."""

import secrets
from collections.abc import Sequence
from functools import partial
from urllib.parse import parse_qs
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom.accounts.http import SignedInRequest
from classroom.play import rounds
from classroom.play.board import own_game_or_404
from classroom.play.ending import ending_context
from classroom.site.commits import with_others
from games import boards, engine
from games.engine import Fields
from games.models import Game
from games.play import FINISH, MOVE_ID, PausedError, Played, make_move
from games.waiting import Waiting, make_moves

PAUSE_RETRY_SECONDS = 2
MOST_AT_ONCE = 100


@require_POST
def move(request: SignedInRequest, game_id: UUID) -> HttpResponse:
    return _play(request, game_id, request.POST.get("move_id", ""), dict(request.POST.lists()))


@require_POST
def finish(request: SignedInRequest, game_id: UUID) -> HttpResponse:
    return _play(request, game_id, request.POST.get("move_id") or secrets.token_hex(12), FINISH)


@require_POST
def waiting(request: SignedInRequest, game_id: UUID) -> HttpResponse:
    """The outbox's moves, oldest first: each `move` is a single move's form, URL-encoded."""
    if request.POST.get("player", str(request.user.pk)) != str(request.user.pk):
        return HttpResponse("These moves are another player's.", status=409)
    moves = [_waiting(form) for form in request.POST.getlist("move")]
    if not 0 < len(moves) <= MOST_AT_ONCE:
        return HttpResponseBadRequest(f"Send from 1 to {MOST_AT_ONCE} moves at once.")
    make = partial(make_moves, is_paused=rounds.is_paused, allows_late=rounds.allows_late)
    try:
        played = with_others(partial(make, game_id, request.user.pk, moves))
    except Game.DoesNotExist:
        raise Http404 from None
    except PausedError:
        return _paused(request, game_id)
    return _answer(request, game_id, moves[-1].move_id, played)


@require_safe
def pulse(request: SignedInRequest, game_id: UUID) -> HttpResponse:
    """One statement and no template, unless the game has moved on since `seen`."""
    found = rounds.glance(game_id, request.user.pk)
    if found is None:
        raise Http404
    move_count, paused = found
    if request.GET.get("seen") == str(move_count):
        return HttpResponse(status=204, headers={"X-Round": "paused" if paused else "open"})
    game = own_game_or_404(request, game_id)
    return _board_as_it_stands(request, game, boards.everything(game))


def _waiting(form: str) -> Waiting:
    fields = parse_qs(form, keep_blank_values=True)
    return Waiting(_valid_id(fields.get("move_id", [""])[-1]), fields)


def _valid_id(move_id: str) -> str:
    return move_id if MOVE_ID.fullmatch(move_id) else ""


def _play(request: SignedInRequest, game_id: UUID, move_id: str, fields: Fields) -> HttpResponse:
    move_id = _valid_id(move_id)
    make = partial(make_move, is_paused=rounds.is_paused)
    try:
        played = with_others(partial(make, game_id, request.user.pk, move_id, fields))
    except Game.DoesNotExist:
        raise Http404 from None
    except PausedError:
        return _paused(request, game_id)
    return _answer(request, game_id, move_id, [played])


def _paused(request: SignedInRequest, game_id: UUID) -> HttpResponse:
    if "HTTP_HX_REQUEST" in request.META:  # a whole class asks again and again
        response = HttpResponse(_("Your teacher has paused the game."), status=423)
    else:
        response = render(request, "play/paused.html", {"game_id": game_id}, status=423)
    response["Retry-After"] = PAUSE_RETRY_SECONDS
    return response


def _answer(
    request: SignedInRequest, game_id: UUID, last_id: str, played: Sequence[Played]
) -> HttpResponse:
    if "HTTP_HX_REQUEST" not in request.META:
        if played[-1].outcome.verdict == engine.MALFORMED:
            messages.error(request, boards.complaint(played[-1].outcome))
        return redirect("play:board", game_id)
    taken = [each for each in played if each.outcome.verdict != engine.MALFORMED]
    response = _fragments(request, game_id, taken) if taken else HttpResponse()
    for each in played:
        if each.outcome.verdict == engine.MALFORMED:
            complaint = boards.complaint(each.outcome)
            response.write(render_to_string("games/complaint.html", {"complaint": complaint}))
    response["X-Verdict"] = " ".join(each.outcome.verdict for each in played)
    if last_id:
        response["X-Move-Id"] = last_id
    return response


def _fragments(request: SignedInRequest, game_id: UUID, played: Sequence[Played]) -> HttpResponse:
    """Only what changed, unless `seen` shows that the page has missed a move."""
    previous, last = str(played[0].move_count - 1), played[-1]
    all_new = all(each.is_new and not each.is_late for each in played)
    in_step = all_new and request.POST.get("seen", previous) == previous
    changes = "".join(map(boards.changes, played)) if in_step else ""
    if in_step and not last.is_over:
        return HttpResponse(changes, headers={"X-Moves": last.move_count})
    game = own_game_or_404(request, game_id)
    return _board_as_it_stands(request, game, changes or boards.everything(game))


def _board_as_it_stands(request: SignedInRequest, game: Game, html: str) -> HttpResponse:
    if not game.is_playing:
        html += render_to_string("play/ended.html", ending_context(game), request)
    headers = {
        "X-Moves": game.move_count,
        "X-Status": game.status,
        "X-Round": rounds.round_of(game),
    }
    return HttpResponse(html, headers=headers)
