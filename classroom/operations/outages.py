"""Telling a failure that will pass (no database, a full disk) from a fault in the code."""

import errno
import sqlite3

from django.db import InterfaceError, OperationalError

PROGRAM_LIMIT_EXCEEDED = "54"  # PostgreSQL's class for a query that can never work


def outage_behind(error: BaseException | None) -> BaseException | None:
    """Looks down the chain too, since Django's sessions report a failed save as a bad request."""
    while error is not None and not _is_outage(error):
        error = error.__cause__ or error.__context__
    return error


def _is_outage(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    cause = error.__cause__
    bad_sql = getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
    return not bad_sql and not str(getattr(cause, "sqlstate", "")).startswith(
        PROGRAM_LIMIT_EXCEEDED
    )


def name_of(outage: BaseException) -> str:
    """Such as SQLITE_FULL or PoolTimeout. Unlike the message, it never quotes data."""
    if isinstance(outage, OSError):
        return "the disk is full"
    cause = outage.__cause__ or outage
    return getattr(cause, "sqlite_errorname", type(cause).__name__)
