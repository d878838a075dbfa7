"""Where the templates, static files and fixtures are: in the wheel, or at a checkout's top."""

from pathlib import Path

_TOP = Path(__file__).resolve().parent.parent
_BUNDLED = _TOP / "classroom" / "_bundled"

ASSETS = _BUNDLED if _BUNDLED.is_dir() else _TOP
FIXTURES = ASSETS / "fixtures"
