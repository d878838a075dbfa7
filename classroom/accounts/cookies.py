"""The signed cookies that sign-in uses before there is a session."""

from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse


@dataclass(frozen=True, slots=True)
class SignedCookie:
    name: str
    lifetime: timedelta
    path: str = "/"

    def read(self, request: HttpRequest) -> str:
        return request.get_signed_cookie(self.name, default="", max_age=self.lifetime) or ""

    def write(self, response: HttpResponse, value: str) -> None:
        response.set_signed_cookie(
            self.name,
            value,
            max_age=self.lifetime,
            path=self.path,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )

    def forget(self, request: HttpRequest, response: HttpResponse) -> None:
        if self.name in request.COOKIES:
            response.delete_cookie(self.name, path=self.path, samesite="Lax")
