"""Cuts the Latin letters out of the typeface: most pages need no others, and they are a third."""

import os
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from django.conf import settings

LATIN_FILE = "fonts/lexend-latin.woff2"
# The same ranges as its @font-face in static/css/base.css.
_LATIN = [*range(0x20, 0x100), *range(0x2010, 0x2028), 0x2039, 0x203A, 0x20AC, 0x2212]
_WEIGHTS = (400, 900)  # no page has lighter type


def _cut(target: Path) -> None:
    from fontTools import subset, ttLib  # late: only a new data folder needs it
    from fontTools.varLib import instancer

    whole = files("fontpkg_lexend") / "files" / "Lexend[wght].ttf"
    font = ttLib.TTFont(str(whole), recalcTimestamp=False)  # so that every server's is the same
    cutter = subset.Subsetter(subset.Options(name_IDs=["*"]))  # which keeps the licence
    cutter.populate(unicodes=_LATIN)
    cutter.subset(font)
    instancer.instantiateVariableFont(font, {"wght": _WEIGHTS}, inplace=True, optimize=False)
    font.flavor = "woff2"
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_suffix(f".{os.urandom(4).hex()}")
    font.save(draft)
    draft.replace(target)


def folder_with_font() -> Path:
    folder = Path(settings.FONT_CACHE, version("fontpkg-lexend"))
    if not (folder / LATIN_FILE).exists():
        _cut(folder / LATIN_FILE)
    return folder
