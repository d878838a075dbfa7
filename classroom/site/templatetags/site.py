from functools import lru_cache

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString

from classroom.site import links

register = template.Library()
register.filter("qr_code", links.qr_code)


@lru_cache(maxsize=256)
def _drawing(css_class: str, sheet: str, name: str) -> SafeString:
    svg = '<svg class="{}" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(svg, css_class, static(sheet), name)


@register.simple_tag
def art(name: str) -> SafeString:
    """One of the drawings in static/art.svg."""
    return _drawing("picture", "art.svg", name)


@register.simple_tag(takes_context=True)
def nav_link(
    context: template.Context,
    route: str,
    label: str,
    *args: object,
    exact: bool = False,
    also: str = "",
    icon: str = "",
) -> SafeString:
    """A link that marks itself on its page, below it unless `exact`, and below `also`."""
    url, path = _address(route, *args), getattr(context.get("request"), "path", "")
    is_here = (
        path == url or (not exact and path.startswith(url)) or (also and path.startswith(also))
    )
    return _link(url, conditional_escape(label), icon, bool(is_here))


@lru_cache(maxsize=1024)
def _address(route: str, *args: object) -> str:
    return reverse(route, args=args)


@lru_cache(maxsize=1024)
def _link(url: str, label: SafeString, icon: str, is_here: bool) -> SafeString:
    link = '<a href="{}" aria-current="page">{}{}</a>' if is_here else '<a href="{}">{}{}</a>'
    return format_html(link, url, icon and _drawing("icon", "icons.svg", icon), label)
