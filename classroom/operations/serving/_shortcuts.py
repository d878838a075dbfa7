"""Two things that Django works out afresh for each request, though the answer stays the same."""

from functools import lru_cache

from django.conf import LazySettings
from django.urls import ResolverMatch, get_resolver

_ADDRESSES = 1024  # one for each game under way
_LONGEST_ADDRESS = 100


def take_shortcuts() -> None:
    # A lazy object checks every attribute that it gives, and a request reads dozens of settings.
    LazySettings.__getattribute__ = object.__getattribute__  # type: ignore[method-assign]
    resolver = get_resolver()
    resolve = resolver.resolve
    remembered = lru_cache(_ADDRESSES)(resolve)

    def match(path: str) -> ResolverMatch:
        return remembered(path) if len(path) <= _LONGEST_ADDRESS else resolve(path)

    vars(resolver)["resolve"] = match
