from django.http import HttpRequest

from classroom.accounts.models import User


class SignedInRequest(HttpRequest):
    """The type of a request that has passed the sign-in middleware."""

    user: User
