"""The parts of a question that every answer draws again, and that a template would draw slowly."""

from functools import lru_cache
from html import escape
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from dictionary.templatetags.entries import speak
from games.questions.view import ClueView, Question

register = template.Library()

_CHOICE = (
    '<div class="cell"><button form="move" name="choice" value="{place}" data-choice="{place}" '
    'data-word="{text}"><bdi{spoken}>{text}</bdi></button></div>'
)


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


@register.simple_tag(takes_context=True)
def choice_buttons(context: template.Context, question: Question) -> SafeString:
    buttons = []
    for choice in question.choices:
        text, spoken = escape(choice.text), f" {speak(context, choice)}" * choice.is_spoken
        buttons.append(_CHOICE.format(place=choice.place, text=text, spoken=spoken))
    return SafeString("".join(buttons))


@register.simple_tag
def tile_buttons(question: Question) -> SafeString:
    return SafeString(
        "".join(f'<button type="button">{escape(it)}</button>' for it in question.tiles)
    )
