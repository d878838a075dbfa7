import secrets
from datetime import timedelta
from functools import lru_cache

from django import template
from django.utils.translation import get_language

from games import boards
from games.models import Game
from games.registry import GAMES

register = template.Library()
register.filter("view_of", boards.view_of)

# The emoji package's codes for the home languages.
_EMOJI_LANGUAGES = {"es": "es", "ar": "ar", "zh-hans": "zh", "pt": "pt"}
_FITS = (5, 7, 9, 11, 13, 16)


@register.filter
def game_name(kind: str) -> str:
    return str(GAMES[kind].name)


@register.filter
def own(kind: str, shared: str) -> list[str]:
    return GAMES[kind].own(shared)


@register.filter
def asset(kind: str, suffix: str) -> str:
    """The path of a game's "css" or "js"."""
    return f"{suffix}/{GAMES[kind].assets or kind}.{suffix}"


@register.filter
def result(game: Game) -> str:
    """For example "7 of 12 words, 46 points"."""
    return GAMES[game.kind].result(game)


@register.filter
def clock(duration: timedelta) -> str:
    """2:05, or 1:02:05."""
    minutes, seconds = divmod(max(0, round(duration.total_seconds())), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.filter
def fit(text: str) -> str:
    """Released. Tiles are now measured in the browser, by static/js/fit.js."""
    needed = max([len(text) // 3, *map(len, text.split())])
    return f"fit-{next((size for size in _FITS if size >= needed), _FITS[-1])}"


@register.filter
def home_name(picture: str) -> str:
    """An emoji's name in the reader's language, or nothing for a reader of English."""
    language = _EMOJI_LANGUAGES.get(get_language() or "")
    return _emoji_name(picture, language) if picture and language else ""


@lru_cache(maxsize=4096)
def _emoji_name(picture: str, language: str) -> str:
    import emoji  # late: its tables take memory that an English-only school need not spend

    if not emoji.is_emoji(picture):
        return ""
    name = emoji.demojize(picture, delimiters=("", ""), language=language)
    return "" if name == picture else name.replace("_", " ")


@register.simple_tag
def new_move_id() -> str:
    """For forms that are posted without the outbox."""
    return secrets.token_hex(12)


@register.simple_tag
def kind_with_option(name: str) -> str:
    return next(kind for kind, game in GAMES.items() if name in game.form.base_fields)


@register.simple_tag
def game_with(option: str) -> str:
    """The name of the game that has this option, for a sentence about it."""
    return game_name(kind_with_option(option))
