"""A player's own games."""

from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.accounts.http import SignedInRequest
from classroom.play.ending import ending_context
from dictionary.prepared import prepared
from games.boards import view_of
from games.models import Game
from games.registry import GAMES

PAGE_SIZE = 20


@prepared
def _games(game: UUID, player: int) -> QuerySet[Game]:
    return Game.objects.filter(pk=game, player=player).defer("puzzle").order_by()


def own_game_or_404(request: SignedInRequest, game_id: UUID) -> Game:
    for game in _games(game_id, request.user.pk):
        game.player = request.user
        return game
    raise Http404


@require_safe
def board(request: SignedInRequest, game_id: UUID) -> HttpResponse:
    game = own_game_or_404(request, game_id)
    context = ending_context(game) | {"view": view_of(game)}
    return render(request, GAMES[game.kind].own("play/board.html"), context)


@require_safe
def mine(request: SignedInRequest) -> HttpResponse:
    games = Game.objects.light().filter(player=request.user, trial=False)
    unfinished = Paginator(games.playing().order_by("-updated_at"), PAGE_SIZE)
    saved = Paginator(games.ended().order_by("-started_at"), PAGE_SIZE)
    context = {
        "unfinished": unfinished.get_page(request.GET.get("unfinished")),
        "page": saved.get_page(request.GET.get("page")),
    }
    return render(request, "play/mine.html", context)
