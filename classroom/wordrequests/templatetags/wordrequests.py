from django import template

from classroom.accounts.models import User
from classroom.wordrequests.queries import Answer, answers_to, waiting_for

register = template.Library()


@register.inclusion_tag("wordrequests/answers.html")
def word_answers(user: User) -> dict[str, list[Answer]]:
    return {"answers": answers_to(user) if user.is_authenticated and user.is_student else []}


@register.simple_tag
def words_waiting(teacher: User) -> int:
    return waiting_for(teacher).order_by().values("dictionary", "text").distinct().count()
