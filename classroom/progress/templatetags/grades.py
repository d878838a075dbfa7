"""A gradebook's cell. It is written here because a page has hundreds, and templates are slow."""

import re
from functools import cache
from html import escape
from urllib.parse import quote
from uuid import UUID

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString

from classroom.accounts.models import User
from classroom.assignments.models import Assignment
from classroom.assignments.standing import Standing
from classroom.assignments.templatetags.assignments import changes_in_words
from games.registry import GAMES

register = template.Library()

_PENCIL = '<a class="change no-print" href="{}?next={}" aria-label="Change for {}: {}"></a>'
_ANY_ID, _ANY_NUMBER = UUID(int=0), 123456789


@cache
def _pattern(route: str, *stand_ins: object) -> str:
    """The route's address, with {} for each argument."""
    return re.sub("|".join(map(str, stand_ins)), "{}", reverse(route, args=stand_ins))


@register.simple_tag(takes_context=True)
def cell(
    context: template.RequestContext,
    standing: Standing | None,
    assignment: Assignment,
    student: User,
) -> SafeString:
    """Where she stands, as a link to the try that counts, and the way to change it."""
    if standing is None:
        return SafeString('<span class="fine">Not given</span>')
    url = _pattern("assignments:adjust", _ANY_ID, _ANY_NUMBER).format(assignment.pk, student.pk)
    back = quote(context.request.get_full_path())
    pencil = _PENCIL.format(url, back, escape(str(student)), escape(str(assignment)))
    return SafeString(f'<div class="cell">{_standing(standing, assignment)}{pencil}</div>')


def _standing(standing: Standing, assignment: Assignment) -> str:
    game, percent = standing.game, "" if standing.percent is None else f" · {standing.percent}%"
    said = f"<b>{standing.label}{percent}</b> "
    if game:
        tries = f" ({standing.tries} tries)" if standing.tries > 1 else ""
        said += f"<span>{escape(GAMES[game.kind].result(game))}{tries}</span> "
    if standing.changes:
        said += f"<i>{escape(changes_in_words(standing, assignment))}</i>"
    if game is None:
        return f'<span class="standing {standing.look}">{said}</span>'
    url = _pattern("progress:game", _ANY_ID).format(game.pk)
    return f'<a class="standing {standing.look}" href="{url}">{said}</a>'
