"""Where Django keeps a request's language, time zone, addresses and database connection.

Its own holders also serve async code, which a worker has none of, and each use is slow.
"""

import threading
from contextvars import ContextVar
from typing import Any

from django.db import connections
from django.urls import base as urls
from django.utils import timezone
from django.utils.translation import trans_real

HOLDERS = ((urls, "_prefixes"), (urls, "_urlconfs"), (timezone, "_active"), (trans_real, "_active"))
_UNSET = object()


class _OfTheRequest:
    """Not of the thread, since the requests of a group share one."""

    def __init__(self) -> None:
        self._held: ContextVar[Any] = ContextVar("value", default=_UNSET)

    @property
    def value(self) -> Any:
        if (value := self._held.get()) is _UNSET:
            raise AttributeError("value")
        return value

    @value.setter
    def value(self, value: Any) -> None:
        self._held.set(value)

    @value.deleter
    def value(self) -> None:
        self._held.set(_UNSET)


def use_plain_holders() -> None:
    """Before the first request."""
    for module, name in HOLDERS:
        setattr(module, name, _OfTheRequest())
    vars(connections)["_connections"] = threading.local()
