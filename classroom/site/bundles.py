"""Joins the styles and scripts that always load together.

A browser fetches six files at a time, so on weak Wi-Fi each six more cost a board a round trip.
"""

import hashlib
import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import BaseFinder
from django.core.files.storage import FileSystemStorage

from classroom.site.fonts import LATIN_FILE, folder_with_font
from dictionary.paths import ASSETS

_BUNDLES = {
    "css/every-page.css": ("base.css", "components.css"),
    "js/every-page.js": ("older.js", "site.js", "outbox.js", "forms.js"),
    "css/every-board.css": ("entries.css", "board.css"),
    "js/every-board.js": ("round.js", "board.js", "speech.js", "fit.js"),
}


def _folder_with(bundle: str) -> Path:
    """Named by the content, so that an edited part makes a new one."""
    sources = (ASSETS / "static" / bundle).parent
    content = b"\n".join((sources / part).read_bytes() for part in _BUNDLES[bundle])
    folder = Path(settings.FONT_CACHE, "bundles", hashlib.sha256(content).hexdigest()[:16])
    target = folder / bundle
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_suffix(f".{os.urandom(4).hex()}")
        draft.write_bytes(content)
        draft.replace(target)
    return folder


_MAKERS: dict[str, Callable[[], Path]] = {LATIN_FILE: folder_with_font}
_MAKERS |= {bundle: partial(_folder_with, bundle) for bundle in _BUNDLES}


class BundleFinder(BaseFinder):
    """Gives each, and the cut typeface, as a static file, made when first asked for."""

    def find(self, path: str, find_all: bool = False, **_: Any) -> Any:
        if path not in _MAKERS:
            return []
        found = str(_MAKERS[path]() / path)
        return [found] if find_all else found

    def list(self, ignore_patterns: Any) -> Iterator[tuple[str, FileSystemStorage]]:
        for path, make_folder in _MAKERS.items():
            yield path, FileSystemStorage(make_folder())
