"""A template's variables, filters and conditions as Python expressions.

Each gives what Django would, or else raises, and Django is then asked.
"""

import keyword
from collections.abc import Callable
from itertools import count
from typing import Any

from django.template import base
from django.template.defaulttags import TemplateLiteral
from django.utils.safestring import SafeData, mark_safe

from classroom.site.templating import _names

_NEEDS_OF_THE_CONTEXT = ("expects_localtime", "needs_autoescape")
_RAISES = "called(None)"  # a missing argument is a fault, which Django then names


class Expressions:
    def __init__(self) -> None:
        self.globals: dict[str, Any] = dict(vars(_names))
        self.bound: dict[str, str] = {}  # by the `for`, `with` and `include` around this point
        self.assigned = {"forloop"}  # these can change unseen, so are looked up at each use
        self.free: dict[str, str] = {}  # looked up once, at the start
        self.may_use_forloop = 0
        self._numbers = count()

    def local(self) -> str:
        return f"_{next(self._numbers)}"

    def constant(self, value: Any) -> str:
        self.globals[name := self.local()] = value
        return name

    def condition(self, test: Any) -> str:
        if type(test) is TemplateLiteral:
            return self.value(test.value, "None")
        if test.second is None:
            return f"(not {self.condition(test.first)})"
        return f"({self.condition(test.first)} {test.id} {self.condition(test.second)})"

    def value(self, expression: Any, missing: str = "''") -> str:
        code = self._operand(expression.var, missing)
        for function, arguments in expression.filters:
            if any(getattr(function, need, False) for need in _NEEDS_OF_THE_CONTEXT):
                self.may_use_forloop += 1
                return self.value_by_django(expression, missing)
            given = [
                self._operand(each if is_name else mark_safe(each), _RAISES)
                for is_name, each in arguments
            ]
            if getattr(function, "is_safe", False):
                function = _keeping_safe(function)
            code = f"{self.constant(function)}({', '.join([code, *given])})"
        return code

    def value_by_django(self, expression: Any, missing: str) -> str:
        return f"{self.constant(expression)}.resolve(context, {missing == 'None'})"

    def _operand(self, operand: Any, missing: str) -> str:
        if not isinstance(operand, base.Variable):
            return self.constant(operand)
        if operand.translate:
            return f"{self.constant(operand)}.resolve(context)"
        if operand.lookups is None:
            return self.constant(operand.literal)
        first, *names = operand.lookups
        code = self._first(first)
        for name in names:
            if name.isascii() and name.isidentifier() and not keyword.iskeyword(name):
                kinds = self.constant(_names.HAVING[name])
                code = f"(it.{name} if type(it := {code}) in {kinds} else step(it, {name!r}))"
            else:
                code = f"step({code}, {name!r})"
        return f"({missing} if (it := {code}) is MISSING else called(it) if callable(it) else it)"

    def _first(self, name: str) -> str:
        self.may_use_forloop += name == "forloop"
        if name in self.assigned:
            return f"context.get({name!r}, MISSING)"
        return self.bound.get(name) or self.free.setdefault(name, self.local())


def _keeping_safe(function: Callable[..., Any]) -> Callable[..., Any]:
    def apply(value: Any, *arguments: Any) -> Any:
        result = function(value, *arguments)
        return mark_safe(result) if isinstance(value, SafeData) else result

    return apply
