from functools import lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.translation import get_language

from games.questions.view import ClueView, Question

register = template.Library()


@register.simple_tag(takes_context=True)
def clue_box(context: template.Context, question: Question) -> str:
    shown = (tuple(question.clues), question.spare, question.read_out)
    return _clue_box(*shown, context.get("media_base"), get_language())


@lru_cache(maxsize=1024)  # a class is asked the same few words again and again
def _clue_box(
    clues: tuple[ClueView, ...], spare: ClueView | None, read_out: int, media_base: Any, _: Any
) -> str:
    question = Question(0, "", clues, spare, read_out=read_out)
    context = {"question": question, "media_base": media_base}
    return render_to_string("games/questions/clues.html", context)
