"""The real settings, on a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="wordroom-test-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["WORDROOM_DATA_DIR"] = _folder
# Playwright runs an event loop in the thread from which tests use the database.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from classroom.settings import *  # noqa: E402, F403
from classroom.settings import ALLOWED_HOSTS, DATA_DIR, DATABASES, STORAGES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads contend for it as they do in service.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

ALLOWED_HOSTS = [*ALLOWED_HOSTS, "wordroom.test"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True
