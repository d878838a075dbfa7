from django.contrib.sessions.backends.db import SessionStore


def purge() -> None:
    SessionStore.clear_expired()
