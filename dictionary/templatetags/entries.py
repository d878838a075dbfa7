"""How a word is shown and heard, on every page. An `item` is anything shaped like an `Item`.

A page that uses these includes entries/head.html, as every board does.
"""

import unicodedata
from functools import lru_cache
from typing import Any

from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from dictionary import languages
from dictionary.material import Item, Translation
from dictionary.media.store import address_of
from dictionary.text import is_english

register = template.Library()
register.filter(languages.language_tag)
register.filter("name_of_language", languages.language_name)


# A class meets the same few words again and again. Typed, since safe text equals unsafe text.
_filled = lru_cache(maxsize=4096, typed=True)(format_html)


@lru_cache(maxsize=1)
def _usual_base() -> str:
    return reverse("media", args=["a"]).removesuffix("a/")


@register.simple_tag(takes_context=True)
def media_url(context: Context, key: str) -> str:
    """A page that is opened by a link, with no sign-in, gives a `media_base` of its own."""
    return f"{context.get('media_base') or _usual_base()}{address_of(key)}/"


@register.simple_tag(takes_context=True)
def photo(context: Context, key: str, alt: str = "") -> str:
    """A photo alone: nothing in it tells the word."""
    if not key:
        return ""
    return _filled(
        '<img class="photo" src="{}" alt="{}" draggable="false">', media_url(context, key), alt
    )


@register.simple_tag(takes_context=True)
def picture(context: Context, item: Any, alt: str = "") -> str:
    """The photo, else the emoji, else nothing. Either is about 1.2em high."""
    if key := getattr(item, "photo", ""):
        return photo(context, key, alt)
    if not item.picture:
        return ""
    if alt:
        return _filled(
            '<span class="emoji" role="img" aria-label="{}">{}</span>', alt, item.picture
        )
    return _filled('<span class="emoji" aria-hidden="true">{}</span>', item.picture)


@register.simple_tag(takes_context=True)
def recording(context: Context, key: str) -> str:
    """A button that plays a recording: nothing in it tells the word."""
    if not key:
        return ""
    return _filled(
        '<button type="button" class="hear emoji" data-hear data-recording="{}" aria-label="{}">'
        "🔊</button>",
        media_url(context, key),
        _("Listen"),
    )


@register.simple_tag(takes_context=True)
def hear(context: Context, item: Any, language: str) -> str:
    """A button that plays the recording, else speaks the word. With neither, it stays hidden."""
    key = getattr(item, "recording", "")
    return say(item.text, language, key and media_url(context, key))


@register.simple_tag
def say(text: str, language: str, url: str = "") -> str:
    """A button for any text, such as an example. It shows if there is a voice for the language."""
    if not (url or (text and languages.is_known(language))):
        return ""
    return _filled(
        '<button type="button" class="hear emoji" data-hear data-say="{0}" data-voice="{1}" {2} '
        'aria-label="{3}: \u2068{0}\u2069">🔊</button>',
        text,
        languages.language_tag(language),
        _filled('data-recording="{}"', url) if url else "hidden",
        _("Listen"),
    )


@register.simple_tag(takes_context=True)
def speak(context: Context, item: Any) -> str:
    """The attributes of an element that holds the word. speech.js puts a button beside it."""
    if key := getattr(item, "recording", ""):
        return _filled('data-speak data-recording="{}"', media_url(context, key))
    return SafeString("data-speak")


@register.filter
def meaning_language(meaning: str, language: str) -> str:
    """For `lang`. An English list's meanings are English, unless they are in another script."""
    letters = (unicodedata.name(char, "") for char in meaning if char.isalpha())
    is_latin = meaning.isascii() or all("LATIN" in name for name in letters)
    return language if is_latin and is_english(language) else ""


@register.simple_tag
def meaning(text: str, language: str) -> str:
    """A meaning, marked with its own language and direction."""
    tag = meaning_language(text, language)
    return _filled('<bdi lang="{}" translate="no">{}</bdi>', tag, text)


@register.filter
def translation(item: Item, home_language: str = "") -> Translation | None:
    """The one in that home language, by default the reader's own."""
    return item.translation_in(home_language or languages.reader.get())


@register.simple_tag
def translated(item: Item, home_language: str = "") -> str:
    """The reader's translation, marked with its own language and direction."""
    if (found := translation(item, home_language)) is None:
        return ""
    return _filled(
        '<bdi class="translation" lang="{}" translate="no">{}</bdi>',
        languages.language_tag(found.language),
        found.text,
    )


@register.simple_tag(takes_context=True)
def word_card(
    context: Context, item: Item, language: str, home_language: str = "", size: str = ""
) -> str:
    """Picture, word, sound, her translation, meaning and example. `size` may be "large"."""
    draw = _known_card if type(item) is Item else _card
    home_language = home_language or languages.reader.get()
    return draw(item, language, home_language, size, context.get("media_base"), get_language())


def _card(
    item: Item, language: str, home_language: str, size: str, media_base: Any, page_language: Any
) -> str:
    names = {"item": item, "language": language, "home_language": home_language, "size": size}
    return render_to_string("entries/card.html", names | {"media_base": media_base})


_known_card = lru_cache(maxsize=2048)(_card)  # a class meets the same few words again and again


@register.simple_tag
@lru_cache(maxsize=1)
def language_names() -> str:
    """The suggestions for a `LanguageField`."""
    options = format_html_join("", '<option value="{}">', zip(languages.language_names().values()))
    return format_html('<datalist id="language-names">{}</datalist>', options)
