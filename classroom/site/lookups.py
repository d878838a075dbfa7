"""Loads each request's session and user in plain SQL, which makes every move much cheaper.

It is both the SESSION_ENGINE and the authentication backend, and otherwise behaves as Django's.
"""

import json
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.db import DEFAULT_DB_ALIAS, connections, models
from django.utils import timezone

from dictionary.prepared import instance_of

_User = get_user_model()
# The times are left to load when asked for, as they alone need converting.
_USER_FIELDS = [
    field.attname
    for field in _User._meta.concrete_fields
    if not isinstance(field, models.DateTimeField)
]
_ACTIVE_USER = f"SELECT {', '.join(_USER_FIELDS)} FROM accounts_user WHERE id = %s AND is_active"
_LIVE_SESSION = (
    "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        connection, row = connections[DEFAULT_DB_ALIAS], None
        if self.session_key and self.session_key.isalnum():
            now = connection.ops.adapt_datetimefield_value(timezone.now())
            with connection.cursor() as cursor:
                cursor.execute(_LIVE_SESSION, [self.session_key, now])
                row = cursor.fetchone()
        if row is None:
            self._session_key = None
        return json.loads(_verified(row[0], settings.SECRET_KEY)) if row else {}


@lru_cache(maxsize=2048)
def _verified(stored: str, secret_key: str) -> str:
    """A session's data as JSON. The same text and key need their signature checked only once."""
    return json.dumps(SessionStore().decode(stored))


class UserBackend(ModelBackend):
    def get_user(self, user_id: Any) -> Any:
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(_ACTIVE_USER, [user_id])
            row = cursor.fetchone()
        return instance_of(_User, _USER_FIELDS, row) if row else None
