"""Built into every template, so that no form can be without its press."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.safestring import SafeString

from classroom.site.presses import FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> SafeString:
    token, press = CsrfTokenNode().render(context), secrets.token_hex(12)
    return SafeString(f'{token}<input type="hidden" name="{FIELD}" value="{press}">')
