"""Django's WSGI application, reading every request as UTF-8."""

from typing import Any

from django.core.handlers.wsgi import WSGIHandler


def ignore_charset(environ: dict[str, Any]) -> dict[str, Any]:
    """Django decodes with any codec that the sender names, and begins before middleware runs.

    Some raise, and some make lone surrogates, which no page or database can hold.
    """
    media_type, *parameters = environ.get("CONTENT_TYPE", "").split(";")
    if parameters:
        kept = [each for each in parameters if each.strip().lower().startswith("boundary=")]
        environ["CONTENT_TYPE"] = ";".join([media_type, *kept])
    return environ


class Application(WSGIHandler):
    def __call__(self, environ: dict[str, Any], start_response: Any) -> Any:
        return super().__call__(ignore_charset(environ), start_response)

    def get_response(self, request: Any) -> Any:
        response: Any = super().get_response(request)
        # A request and its parts point at each other, and would wait for the garbage collector.
        response._resource_closers.append(vars(request).clear)
        return response
