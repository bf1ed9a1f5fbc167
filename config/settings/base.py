"""Apps, middleware, templates, static files and languages."""

from config import languages
from config.settings import environment
from config.settings.accounts import ACCOUNT_MIDDLEWARE

DATA_DIR = environment.DATA_DIR
DEBUG = environment.choice("BEARGAMES_DEBUG", "0", "1") == "1"

INSTALLED_APPS = [
    "accounts",
    "games",
    "config",
    "allauth",
    "allauth.account",
    "csp",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]
MIDDLEWARE = [
    "config.ops.headers.default_headers",
    "config.ops.wrong_address.NoticeBareProxy",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "config.ops.monitoring.answer_health_first",
    "accounts.cookies.AdoptFormerCookies",
    "games.views.once.OnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    *ACCOUNT_MIDDLEWARE,
    "config.patches.requests.guard_admin",
    "config.ops.sessions.save_before_view",
]
SESSION_ENGINE = "config.ops.sessions"
MESSAGE_STORAGE = "accounts.cookies.MessageStorage"
ROOT_URLCONF = "config.urls"
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [environment.ASSETS_DIR / "templates"],
        "OPTIONS": {
            "loaders": [
                (
                    "django.template.loaders.cached.Loader",
                    ["config.ops.unindented.Loader", "django.template.loaders.app_directories.Loader"],
                )
            ],
            "builtins": ["games.templatetags.once"],
            "context_processors": [
                "django.template.context_processors.request",
                "config.patches.wordings.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.reading_aids.template_context",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [environment.ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.patches.static_files.VersionedStorage"},
}

LANGUAGE_CODE = languages.SOURCE
LANGUAGES = [(code, language.name) for code, language in languages.OFFERED.items()]
LOCALE_PATHS = [languages.FOLDER]
TIME_ZONE = "UTC"
