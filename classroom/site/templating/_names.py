"""Looking up `a.b.c` by Django's rules. Its own way raises several exceptions, and calls `dir()`.

After any exception here, the caller leaves the whole look-up to Django.
"""

from collections import defaultdict
from contextlib import suppress
from typing import Any

MISSING = object()
# For each name, the types that were seen to have it as a plain attribute.
HAVING: defaultdict[str, set[type]] = defaultdict(set)


def called(value: Any) -> Any:
    if getattr(value, "do_not_call_in_templates", False):
        return value
    if getattr(value, "alters_data", False):
        raise TypeError
    return value()


def step(value: Any, name: str) -> Any:
    if value is None or value is MISSING:
        return MISSING
    if callable(value):
        value = called(value)
    kind = type(value)
    if kind is dict:
        if name in value:
            return value[name]
    elif hasattr(kind, "__getitem__"):
        with suppress(TypeError, AttributeError, KeyError, ValueError, IndexError):
            return value[name]
    elif not callable(value) and (found := getattr(value, name, MISSING)) is not MISSING:
        HAVING[name].add(kind)
        return found
    if name.isdigit():
        with suppress(IndexError, KeyError, TypeError):
            return value[int(name)]
    found = getattr(value, name, MISSING)
    if found is MISSING and kind is not dict and hasattr(kind, name):  # a fault in a property
        raise AttributeError
    return found
