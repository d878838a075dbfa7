"""Settings. What an admin may change comes from the environment: see docs/configuration.md."""

from importlib.resources import files
from pathlib import Path

from classroom import datafolder, environment
from dictionary.paths import ASSETS

DATA_DIR = datafolder.data_dir()
_keys = datafolder.load_keys(DATA_DIR)
SECRET_KEY = _keys["secret_key"]
CARD_KEY = _keys["card_key"]

DEBUG = environment.debug()
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(environment.host_of(PUBLIC_URL))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
CSRF_FAILURE_VIEW = "classroom.operations.errors.csrf_failure"

if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz)$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Whether a domain joins the browsers' HSTS preload list is for its owner to say.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]

INSTALLED_APPS = [
    "classroom.site",
    "classroom.accounts",
    "classroom.classes",
    "classroom.assignments",
    "classroom.units",
    "classroom.play",
    "classroom.progress",
    "classroom.growth",
    "classroom.wordrequests",
    "classroom.lesson",
    "classroom.daily",
    "classroom.races",
    "classroom.demo",
    "classroom.operations",
    "games",
    "dictionary",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.contrib.humanize",
    "django.forms",
]

MIDDLEWARE = [
    "classroom.operations.middleware.behind_proxy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "classroom.site.compressing.CompressingMiddleware",
    "classroom.site.middleware.protective_headers",
    "classroom.operations.middleware.limit_body",
    "classroom.operations.middleware.OutageMiddleware",
    "classroom.site.vanishing.VanishedRowMiddleware",
    "classroom.site.presses.one_press_acts_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "classroom.races.middleware.RaceMiddleware",
    "classroom.site.middleware.VisitorMiddleware",
    "classroom.site.middleware.SignInRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "classroom.operations.middleware.explain_form_addresses",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "classroom.urls"
WSGI_APPLICATION = "classroom.wsgi.application"

_TEMPLATE_SOURCES = [
    "django.template.loaders.filesystem.Loader",
    "django.template.loaders.app_directories.Loader",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "loaders": [("classroom.site.templating.Loader", _TEMPLATE_SOURCES)],
            "builtins": ["classroom.site.templatetags.presses"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "classroom.site.forms.Renderer"

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["classroom.site.lookups.UserBackend"]
SESSION_ENGINE = "classroom.site.lookups"
LOGIN_URL = "accounts:signin"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
# A cookie would carry names in messages over to the next child on a shared device.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("ar", "العربية"),
    ("zh-hans", "简体中文"),
    ("pt", "Português"),
]
LOCALE_PATHS = [Path(__file__).parent / "locale"]
FORMAT_MODULE_PATH = "classroom.site.formats"
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / datafolder.STATIC_FOLDER
STATICFILES_DIRS = [ASSETS / "static", ("fonts", str(files("fontpkg_lexend") / "files"))]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "classroom.site.bundles.BundleFinder",
]
FONT_CACHE = DATA_DIR / "font-cache"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "classroom.site.storage.StaticStorage"},
}

# Each route's own limit is lower: see operations.bodies.
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # a class of 500, with several fields a student
# Rosters hold passwords and birth dates: uploads never touch the disk.
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]
FILE_UPLOAD_MAX_MEMORY_SIZE = DATA_UPLOAD_MAX_MEMORY_SIZE

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"private": {"()": "classroom.operations.logs.PrivateFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "private"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.server": {"level": "CRITICAL"},
        "psycopg": {"level": "ERROR"},
    },
}
