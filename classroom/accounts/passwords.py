"""Checking a teacher's password.

Each browser in which she has signed in counts its own wrong tries, so a stranger who guesses at
her password delays only the browsers that she has never used.
"""

import secrets
from contextlib import suppress
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from classroom.accounts.cookies import SignedCookie
from classroom.accounts.models import User
from classroom.accounts.throttling import Counter, Delayed, Policy, address_of
from dictionary.text import normalise

PER_ACCOUNT = Policy("password", 5, 15, 15 * 60, timedelta(days=1))
PER_ADDRESS = Policy("password by address", 100, 5, 5, timedelta(minutes=10))


def account_counter(username: str) -> Counter:
    return Counter(PER_ACCOUNT, normalise(username))


def _browser_cookie(username: str) -> SignedCookie:
    name = f"known_{account_counter(username).digest[:24]}"
    return SignedCookie(name, timedelta(days=365), reverse("accounts:signin"))


def remember_browser(response: HttpResponse, teacher: User) -> None:
    _browser_cookie(teacher.username).write(response, secrets.token_hex(16))


def teacher_with_password(request: HttpRequest, username: str, password: str) -> User | None:
    """Raises `Delayed` after too many wrong tries, whether or not the account exists."""
    by_address = Counter(PER_ADDRESS, address_of(request))
    if browser := _browser_cookie(username).read(request):
        counter = Counter(PER_ACCOUNT, f"browser:{browser}")
    else:
        by_address.check()
        counter = account_counter(username)
    counter.charge()
    teacher = User.objects.teacher_called(username)
    if teacher is None:
        make_password(password)  # takes as long as a real check
    elif teacher.check_password(password) and teacher.is_active:
        counter.clear()
        return teacher
    with suppress(Delayed):
        by_address.charge()
    return None
