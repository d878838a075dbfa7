from django import template

from classroom.accounts.models import User
from classroom.play.topics import Topic, first_shelves

register = template.Library()


@register.simple_tag
def first_topics(player: User, count: int) -> list[Topic]:
    """Her teachers' newest lists, then those of her level."""
    shelves = first_shelves(player)
    return (shelves.newest[: count // 2] + shelves.hers)[:count]
