from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

_SHORT = 1400  # bytes: with its headers it is still under 2 KB


class CompressingMiddleware(GZipMiddleware):
    """Leaves alone what is short anyway, as many answers to moves do."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if not response.streaming and len(getattr(response, "content", b"")) < _SHORT:
            return response
        return super().process_response(request, response)
