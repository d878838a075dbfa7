"""Django's templates, each turned into Python when it is first drawn. The output is the same.

Only the commonest tags are turned, in their plainest forms. The rest are left to Django.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.template import Engine, Origin, TemplateDoesNotExist, base
from django.template.loaders import base as loaders
from django.template.loaders import cached
from django.templatetags.i18n import LanguageNode
from django.utils.safestring import SafeString

from classroom.site.templating._functions import function_of


class _Nodes(base.NodeList):
    engine: Engine

    @cached_property
    def _draw(self) -> Callable[[Any], str]:
        return function_of(self, self.engine)

    def render(self, context: Any) -> SafeString:
        return SafeString(self._draw(context)) if context.autoescape else super().render(context)


class _InLanguage(LanguageNode):
    def render(self, context: Any) -> Any:
        context._language = None
        text = super().render(context)
        context._language = None
        return text


class _Parser(base.Parser):
    engine: Engine

    def parse(self, parse_until: Any = None) -> base.NodeList:
        nodes = _Nodes(super().parse(parse_until))
        nodes.engine = self.engine
        for node in nodes:
            if type(node) is LanguageNode:
                node.__class__ = _InLanguage
        return nodes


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
