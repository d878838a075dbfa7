"""Addresses that leave the page: on cards, in QR codes, in links to share."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe


def public_url(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def to_type(url: str) -> str:
    """The least that a child must type. "http://" stays: a browser may search for a bare name."""
    return url.removeprefix("https://").rstrip("/")


def is_local_only(url: str) -> bool:
    """Whether only this computer can open the address."""
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.") or host.endswith(".localhost")


def is_public() -> bool:
    """Whether Wordroom's address is one that anyone on the internet may reach."""
    host = urlsplit(settings.PUBLIC_URL).hostname or ""
    if settings.PUBLIC_URL.startswith("https:"):
        return True
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith((".local", ".localhost", ".test"))


@lru_cache(maxsize=64)  # slow to make, and a page shows the same one at each visit
def qr_code(url: str) -> SafeString:
    """An SVG that fills its container. The caller gives it a text equivalent."""
    code = segno.make_qr(url, error="m")
    return mark_safe(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))
