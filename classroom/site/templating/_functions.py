"""A template's nodes as one Python function, with the templates that it includes written in."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from html import escape
from typing import Any

from django.template import Engine, TemplateDoesNotExist, base, defaulttags, loader_tags
from django.template.library import SimpleNode
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from classroom.site.templating._expressions import Expressions
from classroom.site.templating._remembering import SMALL, Remembered, has_fixed_text, is_literal

# These keep notes for the template that they stand in.
_STATEFUL: Any = (
    *(loader_tags.ExtendsNode, loader_tags.BlockNode),
    *(defaulttags.CycleNode, defaulttags.IfChangedNode),
)
_ASSIGNED = re.compile(r"(?:\bas|^cycle)\s+(\w+)")
_DEEPEST_INCLUDE = 4  # one may include itself


def function_of(nodes: base.NodeList, engine: Engine) -> Callable[[Any], str]:
    """For a context that escapes."""
    writer = _Writer(engine)
    writer.template(nodes)
    start = ["def draw(context):", " text, layers = '', context.dicts"]
    if writer.free:
        start.append(" names = context.flatten()")
        start += [f" {local} = names.get({name!r}, MISSING)" for name, local in writer.free.items()]
    names = writer.globals
    names.update(shown=_shown, escaped=_escaped, counted=_counted, holds=_holds)
    source = "\n".join([*start, *writer.lines, " return text"])
    exec(compile(source, "<template>", "exec"), names)
    function: Callable[[Any], str] = names["draw"]
    return function


def _shown(value: Any, context: Any) -> str:
    kind = type(value)
    if kind is str or isinstance(value, StrEnum):
        return value if value.isalnum() else escape(value)
    if kind is SafeString or (kind is int and value in SMALL):
        return str(value)
    return str(base.render_value_in_context(value, context))


def _escaped(value: Any) -> str:
    return value if type(value) is SafeString else conditional_escape(value)


def _counted(values: Any, count: int, context: Any) -> Iterator[Any]:
    context["forloop"] = loop = {"parentloop": context.get("forloop", {})}
    for place, value in enumerate(values):
        loop["counter0"], loop["counter"] = place, place + 1
        loop["revcounter"], loop["revcounter0"] = count - place, count - place - 1
        loop["first"], loop["last"] = place == 0, place == count - 1
        yield value


class _Writer(Expressions):
    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self.engine = engine
        self.lines: list[str] = []
        self._indent, self._includes = 1, 0

    def template(self, nodes: base.NodeList) -> None:
        for node in nodes.get_nodes_by_type(base.Node):
            if node.token and node.token.token_type is base.TokenType.BLOCK:
                self.assigned.update(_ASSIGNED.findall(node.token.contents))
        self._nodes(nodes)

    def _line(self, code: str) -> None:
        self.lines.append(" " * self._indent + code)

    @contextmanager
    def _under(self, head: str) -> Iterator[None]:
        self._line(head)
        self._indent += 1
        self._line("pass")
        yield
        self._indent -= 1

    @contextmanager
    def _binding(self, locals_: dict[str, str], new_layer: bool = True) -> Iterator[None]:
        """In the context too, for the tags that are left to Django."""
        pairs = ", ".join(f"{name!r}: {local}" for name, local in locals_.items())
        self._line(f"layers.append({{{pairs}}})" if new_layer else f"layers[-1] |= {{{pairs}}}")
        outer, self.bound = self.bound, self.bound | locals_
        yield
        self.bound = outer
        if new_layer:
            self._line("layers.pop()")

    def _tried(self, code: str, by_django: str) -> str:
        self._line(f"try: {(local := self.local())} = {code}")
        self._line(f"except Exception: {local} = {by_django}")
        return local

    def _resolved(self, expression: Any, missing: str = "''") -> str:
        by_django = self.value_by_django(expression, missing)
        return self._tried(self.value(expression, missing), by_django)

    def _all_resolved(self, expressions: dict[str, Any]) -> dict[str, str]:
        return {name: self._resolved(each) for name, each in expressions.items()}

    def _nodes(self, nodes: Any) -> None:
        for node in nodes:
            self._node(node)

    def _node(self, node: Any) -> None:
        kind = type(node)
        if kind is base.TextNode:
            self._line(f"text += {node.s!r}")
        elif kind is base.VariableNode:
            self._line(f"text += shown({self._resolved(node.filter_expression)}, context)")
        elif kind is defaulttags.IfNode:
            self._branches(node.conditions_nodelists)
        elif kind is defaulttags.ForNode:
            self._loop(node)
        elif kind is defaulttags.WithNode:
            with self._binding(self._all_resolved(node.extra_context)):
                self._nodes(node.nodelist)
        elif kind is SimpleNode and not node.target_var:
            self._call(node)
        elif has_fixed_text(node):
            self._remembered(Remembered(node))
        elif (included := self._included(node)) is not None:
            self._includes += 1
            with self._binding(self._all_resolved(node.extra_context)):
                self.template(included)
            self._includes -= 1
        elif kind is not defaulttags.LoadNode:
            self.may_use_forloop += 1
            self._line(f"text += {self.constant(node)}.render(context)")

    def _branches(self, branches: list[tuple[Any, Any]]) -> None:
        (test, nodes), *others = branches
        if test is None:
            self._nodes(nodes)
            return
        by_django = f"holds({self.constant(test)}, context)"
        with self._under(f"if {self._tried(self.condition(test), by_django)}:"):
            self._nodes(nodes)
        if others:
            with self._under("else:"):
                self._branches(others)

    def _loop(self, node: Any) -> None:
        values = self._resolved(node.sequence, "None")
        self._line(f"if {values} is None: {values} = ()")
        self._line(f"if not hasattr({values}, '__len__'): {values} = list({values})")
        with self._under(f"if not len({values}):"), self._binding({}):
            self._nodes(node.nodelist_empty)
        targets = {name: self.local() for name in node.loopvars}
        with self._binding({}):
            head, uses = len(self.lines), self.may_use_forloop
            loop = self._under(f"for {', '.join(targets.values())} in ")
            with loop, self._binding(targets, new_layer=len(targets) > 1):
                self._nodes(node.nodelist_loop)
        source = f"reversed({values})" if node.is_reversed else values
        if self.may_use_forloop > uses:  # which is known only now
            source = f"counted({source}, len({values}), context)"
        self.lines[head] += f"{source}:"

    def _call(self, node: Any) -> None:
        given = ["context"] * bool(node.takes_context) + [*map(self._resolved, node.args)]
        given += [f"{name}={local}" for name, local in self._all_resolved(node.kwargs).items()]
        self._line(f"text += escaped({self.constant(node.func)}({', '.join(given)}))")

    def _remembered(self, tag: Remembered) -> None:
        given = self._all_resolved(tag.given).values()
        known = "" if given else f"{self.constant(tag.texts)}.get(context._language) or "
        self._line(f"text += {known}{self.constant(tag.text)}(context, {', '.join(given)})")

    def _included(self, node: Any) -> base.NodeList | None:
        is_plain = type(node) is loader_tags.IncludeNode and not node.isolated_context
        if is_plain and is_literal(node.template) and self._includes < _DEEPEST_INCLUDE:
            with suppress(TemplateDoesNotExist):  # which is a fault only if it is reached
                nodes = self.engine.get_template(node.template.var).nodelist
                return None if nodes.get_nodes_by_type(_STATEFUL) else nodes
        return None


def _holds(test: Any, context: Any) -> Any:
    with suppress(base.VariableDoesNotExist):
        return test.eval(context)
