"""Keeping a database and its keys together: with other keys, no printed card would work."""

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils.crypto import salted_hmac

from classroom.datafolder import KEY_VARIABLES, KEYS_FILE
from classroom.operations.models import KeyFingerprint


def current_keys() -> dict[str, str]:
    return {name: getattr(settings, name.upper()) for name in KEY_VARIABLES}


def _digest(key: str) -> str:
    return salted_hmac("wordroom.key-fingerprint", "", key, algorithm="sha256").hexdigest()


def mismatched_keys() -> list[str]:
    recorded = dict(KeyFingerprint.objects.values_list("name", "digest"))
    digests = {name: _digest(key) for name, key in current_keys().items()}
    return [name for name, digest in digests.items() if recorded.get(name, digest) != digest]


def refuse_other_keys() -> None:
    if KeyFingerprint._meta.db_table not in connection.introspection.table_names():
        return
    if names := mismatched_keys():
        raise CommandError(
            f"This database was set up with another {' and '.join(names).replace('_', ' ')}: "
            f"copy the first server's {KEYS_FILE} to {settings.DATA_DIR}, or set "
            f"{' and '.join(KEY_VARIABLES[name] for name in names)} to match "
            "(if the keys are lost, see `wordroom adoptkeys --help`)."
        )


def record_keys() -> None:
    recorded = dict(KeyFingerprint.objects.values_list("name", "digest"))
    for name, key in current_keys().items():
        if recorded.get(name) != _digest(key):
            KeyFingerprint(name=name, digest=_digest(key)).save()
