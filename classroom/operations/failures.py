"""Saying in one sentence what went wrong."""

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.management.base import CommandError
from django.db import DatabaseError, InterfaceError, OperationalError, connection


def explain(error: Exception) -> str:
    if isinstance(error, CommandError | ImproperlyConfigured):
        return str(error)
    if isinstance(error, ValidationError):
        return " ".join(error.messages)
    if isinstance(error, OperationalError | InterfaceError) or type(error) is DatabaseError:
        return f"Wordroom cannot use {_database()}: {_first_line(error)}."
    if isinstance(error, OSError) and error.strerror:
        subject = f"use {error.filename}" if error.filename else "go on"
        return f"Wordroom cannot {subject}: {error.strerror.lower()}."
    return (
        f"Wordroom stopped on an unexpected {type(error).__name__} ({_first_line(error)}); "
        "add --traceback to see where."
    )


def _database() -> str:
    if connection.vendor == "sqlite":
        return f"the database in {settings.DATA_DIR}"
    return "the database that DATABASE_URL names"


def _first_line(error: Exception) -> str:
    return " ".join(str(error).strip().partition("\n")[0].split()).rstrip(".")
