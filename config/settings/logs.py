"""Logging: plain lines on a laptop, JSON on a public site."""

from config.settings import environment
from config.settings.security import SITE_URL

_format = environment.choice("BEARGAMES_LOG_FORMAT", "json" if SITE_URL else "text", "json", "text")
_level = environment.choice("BEARGAMES_LOG_LEVEL", "info", "debug", "warning", "error").upper()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "config.ops.logs.JsonFormatter"},
        "text": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"},
    },
    "filters": {"refusals": {"()": "config.ops.logs.BriefRefusals"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": _format, "filters": ["refusals"]}},
    # Libraries stay at WARNING whatever the level: below it they log task arguments and queries.
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        **{package: {"level": _level} for package in ("accounts", "config", "games")},
    },
}
