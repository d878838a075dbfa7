from uuid import uuid4

import pytest
from django.conf import LazySettings
from django.urls import Resolver404, get_resolver, resolve

from classroom.operations.serving._shortcuts import take_shortcuts


@pytest.fixture(autouse=True)
def as_in_a_worker():
    take_shortcuts()
    yield
    del LazySettings.__getattribute__, get_resolver().resolve


def test_a_changed_setting_is_seen(settings):
    from django.conf import settings as djangos

    for name in ("one", "two"):
        settings.SESSION_COOKIE_NAME = name
        assert name == djangos.SESSION_COOKIE_NAME
    assert not hasattr(djangos, "NO_SUCH_SETTING")


def test_each_address_keeps_its_own_match():
    for game in [uuid4(), uuid4()] * 2:
        match = resolve(f"/games/{game}/move/")
        assert (match.view_name, match.kwargs) == ("play:move", {"game_id": game})
    with pytest.raises(Resolver404):
        resolve("/games/x/move/")


@pytest.mark.parametrize(("length", "is_kept"), [(20, True), (2000, False)])
def test_only_short_addresses_are_kept(length, is_kept):
    path = f"/media/{'a' * length}/"
    assert (resolve(path) is resolve(path)) == is_kept
