"""Hashing and compressing the static files, only when they have changed."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command

from classroom.datafolder import file_lock

# django-htmx also brings htmx 4 and extensions, which no page loads.
UNUSED = ["htmx-4*", "htmax*", "django_htmx/ext/*", ".*", "*~"]


def _fingerprint() -> str:
    digest = hashlib.sha256()
    found = {path: storage for finder in get_finders() for path, storage in finder.list(UNUSED)}
    for path in sorted(found):
        digest.update(path.encode() + Path(found[path].path(path)).read_bytes())
    return digest.hexdigest()


def collect_if_changed(report: Callable[[str], None]) -> None:
    stamp = Path(settings.STATIC_ROOT) / ".fingerprint"
    fingerprint = _fingerprint()
    with file_lock(settings.DATA_DIR / ".static.lock"):
        if stamp.exists() and stamp.read_text() == fingerprint:
            return
        report("Preparing styles and scripts...")
        stamp.unlink(missing_ok=True)
        call_command(
            "collectstatic", interactive=False, verbosity=0, clear=True, ignore_patterns=UNUSED
        )
        stamp.write_text(fingerprint)
