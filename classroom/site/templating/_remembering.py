"""Tags whose text is drawn once for each language."""

from copy import copy
from typing import Any

from django.template import base
from django.template.defaulttags import URLNode
from django.templatetags.i18n import BlockTranslateNode, TranslateNode
from django.templatetags.static import StaticNode
from django.utils.translation import get_language

SMALL = range(1000)  # written alike in every language
_MOST_REMEMBERED = 1000  # for each tag


def is_literal(expression: Any) -> bool:
    return expression.token[0] in "\"'" and not expression.filters


def has_fixed_text(node: Any) -> bool:
    if getattr(node, "asvar", None) or getattr(node, "message_context", None):
        return False
    if type(node) is TranslateNode:
        return is_literal(node.filter_expression)
    if type(node) is StaticNode:
        return is_literal(node.path) and not node.varname
    if type(node) is URLNode:
        return is_literal(node.view_name) and not node.args and not node.kwargs
    if type(node) is BlockTranslateNode:
        names = node.render_token_list([*node.singular, *node.plural])[1]
        return set(names) <= {*node.extra_context, node.countervar}
    return False


class Remembered:
    """A tag whose text depends only on the language, and on any small numbers that it is given."""

    def __init__(self, node: Any) -> None:
        self.node, self.given = copy(node), dict(getattr(node, "extra_context", {}))
        self.node.extra_context = {}
        if getattr(node, "counter", None):  # the count is then one of the numbers given
            self.given[node.countervar] = node.counter
            self.node.counter = base.Variable(node.countervar)
        self.texts: dict[Any, str] = {}

    def text(self, context: Any, *values: Any) -> str:
        context._language = language = context._language or get_language()
        key = (language, values) if values else language
        for value in values:
            if type(value) is not int or value not in SMALL:
                return self._drawn(context, values)
        if (text := self.texts.get(key)) is None:
            text = self._drawn(context, values)
            if len(self.texts) < _MOST_REMEMBERED:
                self.texts[key] = text
        return text

    def _drawn(self, context: Any, values: tuple[Any, ...]) -> str:
        with context.push(zip(self.given, values, strict=True)):
            return str(self.node.render(context))
