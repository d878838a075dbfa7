"""Choosing and starting a game outside any assignment."""

from functools import partial
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from classroom.accounts.http import SignedInRequest
from classroom.accounts.models import User
from classroom.classes.access import lists_open_to
from classroom.play import guests, topics
from classroom.play.ending import end_game
from classroom.play.forms import FreePlay
from classroom.site.commits import with_others
from dictionary.models import WordList
from dictionary.snapshots import material_of
from games.dealing import Options, source_for, start_game
from games.models import Game
from games.registry import GAMES


def _player(request: HttpRequest) -> User | None:
    return request.user if request.user.is_authenticated else None


def _page(
    request: HttpRequest, refused: FreePlay | None = None, word_list: WordList | None = None
) -> HttpResponse:
    """Every game and topic, or one topic with the games that it can make."""
    player = _player(request)
    offers = FreePlay.all_for(player, refused)
    if word_list is None:
        shelves = topics.shelves_of(offers[0].lists, offers[0].level)
        source = offers[0].usual_source()
        context = {"offers": [offer.narrowed(source) for offer in offers], "shelves": shelves}
    else:
        source = source_for({}, material_of(word_list), offers[0].teacher_ids)
        possible = [each for each in offers if each is refused or each.can_deal(source)]
        context = {
            "offers": [offer.narrowed(source) for offer in possible],
            "topic": topics.topics_in(WordList.objects.filter(pk=word_list.pk))[0],
        }
    return render(request, "play/index.html", context)


@login_not_required
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    if not guests.may_play(_player(request)):
        return redirect_to_login(request.path)
    return _page(request)


@login_not_required
def start(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in GAMES:
        raise Http404
    if request.method != "POST":
        return redirect("play:index")
    return _deal(request, kind, request.POST, trial=bool(request.POST.get("trial")))


@login_not_required
def topic(request: HttpRequest, list_id: int) -> HttpResponse:
    """A tap on a topic's card starts a game of it. Its page lets her choose which."""
    player = _player(request)
    if not guests.may_play(player):
        return redirect_to_login(reverse("play:index"))
    word_list = get_object_or_404(lists_open_to(player), pk=list_id)
    if request.method == "POST":
        for kind in topics.kinds_to_try(player, word_list):
            offer = FreePlay(kind, player, kind.preselected | {"list": list_id})
            if dealt := offer.deal():
                return _begin(request, offer, dealt, trial=False)
    return _page(request, word_list=word_list)


def _deal(request: HttpRequest, kind: str, data: Any, trial: bool) -> HttpResponse:
    player = _player(request)
    if not guests.may_play(player):
        return redirect_to_login(reverse("play:index"))
    offer = FreePlay(GAMES[kind], player, data)
    if dealt := offer.deal():
        return _begin(request, offer, dealt, trial)
    return _page(request, offer, offer.form.cleaned_data.get("list"))


def _begin(
    request: HttpRequest, offer: FreePlay, dealt: tuple[Any, Options], trial: bool
) -> HttpResponse:
    try:
        player = offer.player or guests.admit_guest(request)
    except guests.NoRoomError as error:
        offer.form.add_error(None, str(error))
        return _page(request, offer)
    trial = trial and player.is_teacher
    game = with_others(partial(start_game, player, offer.game.kind, *dealt, trial=trial))
    if player.is_guest:
        guests.trim_games(player)
    return redirect("play:board", game.pk)


def again(request: SignedInRequest, game_id: UUID) -> HttpResponse:
    """Deals another like it. `keep` leaves this one for "later", ends it ("yes") or deletes it."""
    game = get_object_or_404(Game, pk=game_id, player=request.user, activity=None)
    # A GET is a reload of the page that refused. A race's next game is its teacher's to start.
    if request.method != "POST" or "race" in game.options:
        return redirect("play:board", game.pk)
    kind = GAMES[game.kind]
    data = {name: value for name, value in game.options.items() if name != kind.typed_answer}
    data |= {name: request.POST[name] for name in kind.form.base_fields if name in request.POST}
    response = _deal(request, game.kind, data, game.trial)
    keep = request.POST.get("keep")
    if response.status_code == 302 and game.is_playing:
        if keep == "yes":
            end_game(game)
        elif keep == "no" or (game.move_count == 0 and keep != "later"):
            game.delete()
    return response
