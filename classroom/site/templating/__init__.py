"""Django's templates, with short cuts where a board spends its time. The output is the same.

Each short cut takes only the plainest case, and leaves the rest to Django.
"""

from typing import Any

from django.template import Engine, Origin, TemplateDoesNotExist, base
from django.template.defaulttags import IfNode, URLNode
from django.template.loader_tags import IncludeNode
from django.template.loaders import base as loaders
from django.template.loaders import cached
from django.templatetags.i18n import BlockTranslateNode, LanguageNode, TranslateNode
from django.templatetags.static import StaticNode
from django.utils.safestring import SafeString

from classroom.site.templating import _nodes
from classroom.site.templating._names import BeforeFilters, Name


def _is_literal(expression: Any) -> bool:
    return expression.token[0] in "\"'" and not expression.filters


def _has_fixed_text(node: Any) -> bool:
    if getattr(node, "asvar", None) or getattr(node, "message_context", None):
        return False
    if type(node) is TranslateNode:
        return _is_literal(node.filter_expression)
    if type(node) is StaticNode:
        return _is_literal(node.path) and not node.varname
    if type(node) is URLNode:
        return _is_literal(node.view_name) and not node.args and not node.kwargs
    if type(node) is BlockTranslateNode:
        names = node.render_token_list([*node.singular, *node.plural])[1]
        return set(names) <= {*node.extra_context, node.countervar}
    return False


class _Parser(base.Parser):
    engine: Engine

    def parse(self, parse_until: Any = None) -> base.NodeList:
        return _nodes.Nodes(map(self._leaner, super().parse(parse_until)))

    def compile_filter(self, token: str) -> base.FilterExpression:
        expression = super().compile_filter(token)
        variable = expression.var
        if not isinstance(variable, base.Variable) or not variable.lookups or variable.translate:
            return expression
        name = Name(str(variable), self)
        expression.var = BeforeFilters(name)
        return expression if expression.filters else name

    def _leaner(self, node: Any) -> Any:
        if type(node) is base.VariableNode:
            return _nodes.Value(node.filter_expression)
        if type(node) is IfNode:
            return _nodes.If(node.conditions_nodelists)
        if type(node) is IncludeNode and _is_literal(node.template):
            return _nodes.Include(node, self.engine)
        if type(node) is TranslateNode and not _is_literal(node.filter_expression):
            # It tells its variable to translate, which only Django's own does.
            node.filter_expression = super().compile_filter(node.filter_expression.token)
        if type(node) is LanguageNode:
            return _nodes.InLanguage(node)
        if not _has_fixed_text(node):
            return node
        if getattr(node, "counter", None):  # the count is then one of the numbers given
            node.extra_context[node.countervar] = node.counter
            node.counter = self.compile_filter(node.countervar)
        return _nodes.Remembered(node)


class _Template(base.Template):
    def compile_nodelist(self) -> base.NodeList:
        engine = self.engine
        if engine.debug:  # Django's own can point at the faulty line
            return super().compile_nodelist()
        tokens = base.Lexer(self.source).tokenize()
        parser = _Parser(tokens, engine.template_libraries, engine.template_builtins, self.origin)
        parser.engine = engine
        return parser.parse()

    def render(self, context: Any) -> SafeString:
        context._language = None  # asking for it is slow, so `Remembered` keeps it here
        return super().render(context)


class _Compiling(loaders.Loader):
    def get_template(self, template_name: str, skip: list[Origin] | None = None) -> base.Template:
        for origin in self.get_template_sources(template_name):
            if origin not in (skip or ()):
                try:
                    source = self.get_contents(origin)  # type: ignore[attr-defined]
                except TemplateDoesNotExist:
                    continue
                return _Template(source, origin, template_name, self.engine)
        raise TemplateDoesNotExist(template_name)


class Loader(cached.Loader, _Compiling):
    """For TEMPLATES, in place of Django's cached loader."""
