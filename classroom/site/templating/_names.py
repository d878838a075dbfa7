"""Looking up `a.b.c` with no exception on the way. Django raises several, and calls `dir()`."""

from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.template import base

_MISSING = object()


class Name(base.FilterExpression):
    """One with no filters. From the first step that is not plain, Django does the rest."""

    def __init__(self, token: str, parser: base.Parser) -> None:
        super().__init__(token, parser)
        self.first, *names = str(self.var).split(".")
        rests = [base.Variable(".".join(["it", *names[at:]])) for at in range(len(names) + 1)]
        self.steps, self.end = list(zip(names, rests, strict=False)), rests[-1]

    def resolve(self, context: Any, ignore_failures: bool = False, missing: Any = "") -> Any:
        if ignore_failures:
            missing = None
        for layer in reversed(context.dicts):
            if self.first in layer:
                value = layer[self.first]
                break
        else:
            is_its_own = hasattr(context, self.first)
            return super().resolve(context, ignore_failures) if is_its_own else missing
        for name, rest in self.steps:
            kind = type(value)
            if kind is dict and name in value:
                value = value[name]
                continue
            if hasattr(kind, "__getitem__") or callable(value):
                return _by_django(rest, value, context, missing)
            try:
                value = getattr(value, name)
            except ObjectDoesNotExist:
                return ""
            except AttributeError:
                if hasattr(kind, name):  # a fault in a property
                    raise
                return missing
        return _by_django(self.end, value, context, missing) if callable(value) else value


def _by_django(rest: base.Variable, value: Any, context: Any, missing: Any) -> Any:
    with context.push(it=value):
        try:
            return rest.resolve(context)
        except base.VariableDoesNotExist:
            return missing


class BeforeFilters:
    """Stands for the variable of an expression that has filters."""

    def __init__(self, name: Name) -> None:
        self.name = name

    def resolve(self, context: Any) -> Any:
        if (value := self.name.resolve(context, missing=_MISSING)) is _MISSING:
            raise base.VariableDoesNotExist("No %s", (self.name.token,))
        return value
