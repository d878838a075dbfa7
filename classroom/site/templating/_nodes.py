"""Leaner stand-ins for the commonest nodes. They leave out the notes for the debug page."""

from enum import StrEnum
from functools import cached_property, partial
from html import escape
from typing import Any

from django.template import Engine, base, defaulttags, loader_tags
from django.utils.safestring import SafeString
from django.utils.translation import get_language

_SMALL = range(1000)  # written alike in every language
_MOST_REMEMBERED = 1000  # for each tag
# These keep notes for the template that they stand in.
_STATEFUL: Any = (
    *(loader_tags.ExtendsNode, loader_tags.BlockNode),
    *(defaulttags.CycleNode, defaulttags.IfChangedNode),
)


class Nodes(base.NodeList):
    @cached_property
    def _parts(self) -> list[Any]:
        drawn = (node for node in self if type(node) is not defaulttags.LoadNode)
        return [node.s if type(node) is base.TextNode else node.render for node in drawn]

    def text(self, context: Any) -> str:
        text = ""
        for part in self._parts:
            text += part if type(part) is str else part(context)
        return text

    def render(self, context: Any) -> SafeString:
        return SafeString(self.text(context))


class Value(base.VariableNode):
    def render(self, context: Any) -> str:
        value = self.filter_expression.resolve(context)
        kind = type(value)
        if (kind is str or isinstance(value, StrEnum)) and context.autoescape:
            return escape(value)
        if kind is SafeString or (kind is int and value in _SMALL):
            return str(value)
        return str(base.render_value_in_context(value, context))

    render_annotated = render


class If(defaulttags.IfNode):
    @cached_property
    def _branches(self) -> list[tuple[Any, Any]]:
        def test_of(condition: Any) -> Any:
            if type(condition) is defaulttags.TemplateLiteral:
                value: Any = condition.value
                return partial(value.resolve, ignore_failures=True)
            return condition and condition.eval

        return [(test_of(condition), nodes) for condition, nodes in self.conditions_nodelists]

    def render(self, context: Any) -> Any:
        for test, nodes in self._branches:
            try:
                if test and not test(context):
                    continue
            except base.VariableDoesNotExist:
                continue
            return nodes.text(context)
        return ""

    render_annotated = render


class Include(base.Node):
    """Finds its template once, and draws a simple one as if it were written in its place."""

    child_nodelists = ()

    def __init__(self, node: Any, engine: Engine) -> None:
        self.node, self.engine = node, engine

    @cached_property
    def _nodes(self) -> Any:
        nodes = self.engine.get_template(self.node.template.var).nodelist
        return None if self.node.isolated_context or nodes.get_nodes_by_type(_STATEFUL) else nodes

    def render(self, context: Any) -> Any:
        if self._nodes is None:
            return self.node.render(context)
        given = self.node.extra_context
        context.dicts.append({name: given[name].resolve(context) for name in given})
        try:
            return self._nodes.text(context)
        finally:
            context.dicts.pop()

    render_annotated = render


class Remembered(base.Node):
    """A tag whose text depends only on the language, and on any small numbers that it is given."""

    child_nodelists = ()

    def __init__(self, node: Any) -> None:
        self.node, self.given, node.extra_context = node, getattr(node, "extra_context", {}), {}
        self.texts: dict[tuple[Any, ...], str] = {}

    def render(self, context: Any) -> str:
        context._language = language = context._language or get_language()
        key: tuple[Any, ...] = (language, context.autoescape)
        values, is_plain = {}, True
        for name, expression in self.given.items():
            values[name] = value = expression.resolve(context)
            is_plain = is_plain and type(value) is int and value in _SMALL
            key += (value,)
        if is_plain and key in self.texts:
            return self.texts[key]
        with context.push(values):
            text: str = self.node.render(context)
        if is_plain and len(self.texts) < _MOST_REMEMBERED:
            self.texts[key] = text
        return text


class InLanguage(base.Node):
    """Around `{% language %}`: has `Remembered` ask for the language again."""

    def __init__(self, node: Any) -> None:
        self.node, self.nodelist = node, node.nodelist

    def render(self, context: Any) -> Any:
        context._language = None
        text = self.node.render(context)
        context._language = None
        return text
