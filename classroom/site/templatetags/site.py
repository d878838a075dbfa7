from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from classroom.site import links

register = template.Library()
register.filter("qr_code", links.qr_code)


@register.simple_tag(takes_context=True)
def nav_link(
    context: template.Context,
    route: str,
    label: str,
    *args: object,
    exact: bool = False,
    also: str = "",
) -> SafeString:
    """A link that marks itself on its page, below it unless `exact`, and below `also`."""
    url = reverse(route, args=args)
    path = getattr(context.get("request"), "path", "")
    if path == url or (not exact and path.startswith(url)) or (also and path.startswith(also)):
        return format_html('<a href="{}" aria-current="page">{}</a>', url, label)
    return format_html('<a href="{}">{}</a>', url, label)
