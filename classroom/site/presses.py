"""One press acts once, on every form.

`{% csrf_token %}` gives each form a random `press`. When the same press comes again with the same
fields, it waits for the first and is given the first's answer, cookies and all: a browser shows
only its last request's. A request with no `press`, such as a script's, always acts.
"""

import hashlib
import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classroom.site.commits import with_others
from classroom.site.middleware import Handler
from classroom.site.models import Press

FIELD = "press"
SAVED_COOKIE = "saved_press"  # tells static/js/drafts.js which draft is no longer needed
REMEMBERED = timedelta(minutes=10)
LONGEST_RUN = timedelta(minutes=1)  # after which the first is taken to have died
CHECK_SECONDS = 0.01
_CLAIM = "INSERT INTO site_press (digest, expires_at) VALUES (%s, %s) ON CONFLICT DO NOTHING"
_SEAL = "UPDATE site_press SET sealed_answer = %s, expires_at = %s WHERE digest = %s"


def one_press_acts_once(get_response: Handler) -> Handler:
    """It stands outside the sessions and the CSRF check, since the first press may sign in."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # A move has an id of its own, and must not pay for this.
        if request.method != "POST" or FIELD not in request.POST or "move_id" in request.POST:
            return get_response(request)
        key = _key(request)
        digest = hashlib.sha256(key).hexdigest()
        fields: Any = request.POST.copy()
        press, request.POST = fields.pop(FIELD)[-1], fields  # it is no view's business
        if sealed := _claim(digest):
            return _replay(request, _cipher(key, sealed)) or get_response(request)
        writes = _Writes()
        with connection.execute_wrapper(writes):
            response = get_response(request)
        if writes.beyond_the_session and response.status_code < 400:
            _say_saved(press, response)
        with suppress(DatabaseError):  # the work is done, and its answer must get out
            if writes.any and _can_be_replayed(response):
                sealed = _cipher(key, _record(request, response))
                _write(_SEAL, sealed, _after(REMEMBERED), digest)
            else:
                Press.objects.filter(pk=digest).delete()
        return response

    return middleware


def _key(request: HttpRequest) -> bytes:
    fields = [each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken"]
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            digest = hashlib.sha256()
            for chunk in upload.chunks():
                digest.update(chunk)
            upload.seek(0)
            files.append((name, digest.hexdigest()))
    sent = json.dumps([request.get_full_path(), "HX-Request" in request.headers, fields, files])
    return salted_hmac("press", sent, algorithm="sha256").digest()


def _after(span: timedelta) -> Any:
    return connection.ops.adapt_datetimefield_value(timezone.now() + span)


def _write(statement: str, *values: Any) -> bool:
    def write() -> bool:
        with connection.cursor() as cursor:
            cursor.execute(statement, values)
            return bool(cursor.rowcount)

    return with_others(write)


def _claim(digest: str) -> bytes | None:
    """The earlier press's answer, once it has one. None if it falls to this request to act."""
    give_up_at = time.monotonic() + LONGEST_RUN.total_seconds()
    while time.monotonic() < give_up_at:
        if _write(_CLAIM, digest, _after(LONGEST_RUN)):
            return None
        now, earlier = timezone.now(), Press.objects.filter(pk=digest).first()
        if earlier is None:
            continue
        if earlier.expires_at <= now:
            Press.objects.filter(pk=digest, expires_at__lte=now).delete()
        elif earlier.sealed_answer is not None:
            return bytes(earlier.sealed_answer)
        else:
            time.sleep(CHECK_SECONDS)
    return None


class _Writes:
    any = beyond_the_session = False

    def __call__(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            self.any = True
            self.beyond_the_session |= "django_session" not in sql
        return execute(sql, *args)


def _say_saved(press: str, response: HttpResponse) -> None:
    if re.fullmatch("[0-9a-z]{1,40}", press):
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(SAVED_COOKIE, press, REMEMBERED, secure=secure, samesite="Lax")


def _can_be_replayed(response: HttpResponse) -> bool:
    is_download = response.streaming or "Content-Disposition" in response
    return not is_download and response.status_code < 500


def _sign_in_of(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")


def _record(request: HttpRequest, response: HttpResponse) -> bytes:
    new = response.cookies.get(settings.SESSION_COOKIE_NAME)
    head = {
        "sign_ins": [_sign_in_of(request), *([new.value] if new else [])],
        "status": response.status_code,
        "headers": dict(response.items()),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
    }
    return json.dumps(head).encode() + b"\n" + response.content


def _replay(request: HttpRequest, record: bytes) -> HttpResponse | None:
    """Only to the sign-in that pressed: a tab left open must show the next person nothing."""
    first_line, _, content = record.partition(b"\n")
    head = json.loads(first_line)
    if _sign_in_of(request) not in head["sign_ins"]:
        return None
    status, headers = head["status"], head["headers"]
    if "Location" in headers:
        response: HttpResponse = HttpResponseRedirect(headers["Location"], status=status)
    else:
        response = HttpResponse(content, status=status, headers=headers)
    for cookie in head["cookies"]:
        response.cookies.load(cookie)
    return response


def _cipher(key: bytes, data: bytes) -> bytes:
    """Seals, and unseals. An answer can hold names or a secret link; its key is never stored."""
    pad = hashlib.shake_256(key).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(pad)).to_bytes(len(data))
