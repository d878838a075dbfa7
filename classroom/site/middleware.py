from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo, available_timezones

from django.contrib.auth.middleware import LoginRequiredMiddleware, get_user
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone, translation
from django.utils.functional import SimpleLazyObject
from django_htmx.http import HttpResponseClientRedirect

from dictionary.languages import reader

Handler = Callable[[HttpRequest], HttpResponse]
View = TypeVar("View", bound=Callable[..., Any])

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def protective_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        # Devices are shared: Back after signing out must show nothing private.
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def ignores_visitor(view: View) -> View:
    """Marks a view for which the signed-in user is not looked up."""
    view.ignores_visitor = True  # type: ignore[attr-defined]
    return view


@lru_cache(maxsize=1)
def known_time_zones() -> frozenset[str]:
    return frozenset(available_timezones())


class VisitorMiddleware:
    """Speaks the visitor's language, and tells the time as her browser does."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        zone = unquote(request.COOKIES.get("timezone", ""))
        known = bool(zone) and zone in known_time_zones()
        timezone.activate(ZoneInfo(zone) if known else timezone.get_default_timezone())
        translation.activate(language := translation.get_language_from_request(request))
        before = reader.set(language)
        try:
            return self.get_response(request)
        finally:
            timezone.deactivate()
            translation.deactivate()
            reader.reset(before)

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> None:
        if getattr(view, "ignores_visitor", False):
            return
        if isinstance(request.user, SimpleLazyObject):  # which is slow at every later use
            request.user = get_user(request)
        if not (user := request.user).is_authenticated:
            return
        language = "en" if user.is_teacher else user.language  # teachers' pages are in English only
        if language and language != reader.get():  # so far, that is her browser's
            translation.activate(language)
        reader.set(user.first_language or language or reader.get())


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    """Sends forms and HTMX requests to the full sign-in page, and back to the page they left."""

    def process_view(self, request: HttpRequest, view_func: Callable[..., Any], *args: Any) -> Any:
        # Django's loads the user even for an open view, which a health check must not do.
        if not getattr(view_func, "login_required", True):
            return None
        return super().process_view(request, view_func, *args)

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        if request.headers.get("HX-Request"):
            return HttpResponseClientRedirect(_sign_in_then(request, "HX-Current-URL").url)
        if request.method == "POST":
            return _sign_in_then(request, "Referer")
        return super().handle_no_permission(request, view_func)


def _sign_in_then(request: HttpRequest, header: str) -> HttpResponseRedirect:
    try:
        page = urlsplit(request.headers.get(header, "")).path
    except ValueError:
        page = ""
    return redirect_to_login(page or "/")
