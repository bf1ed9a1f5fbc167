"""The database, and the channel layer, cache and task broker: in this process, or on Redis."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from redis.connection import to_bool

from config.settings import environment


def _database(url: str) -> dict[str, Any]:
    if not url:
        database: dict[str, Any] = {"NAME": str(environment.DATA_DIR / "beargames.sqlite3")}
    elif url.startswith(("postgres://", "postgresql://", "sqlite://")):
        try:
            database = dict(dj_database_url.parse(url))
        except ValueError:
            raise ImproperlyConfigured("DATABASE_URL is malformed. Percent-encode its password.") from None
    else:
        raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")

    if url.startswith("postgres"):
        pool = {
            "min_size": 2,
            "max_size": environment.number("BEARGAMES_DATABASE_POOL", 10, minimum=2),
            "timeout": 10,
            # The pool doubles its wait between attempts. Giving up and starting afresh keeps it at a second.
            "reconnect_timeout": 1,
            "reconnect_failed": lambda pool: pool.check(),
        }
        options = {"connect_timeout": 3, **database.get("OPTIONS", {}), "pool": pool}
        return database | {"ENGINE": "config.patches.postgresql", "OPTIONS": options}
    # SQLite ignores select_for_update, so each transaction takes the write lock as it begins and others queue.
    options = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"}
    return database | {"ENGINE": "django.db.backends.sqlite3", "OPTIONS": options}


def _redis_url(url: str) -> str:
    """Spell out what TLS verifies, in words that both Celery and redis-py read: left alone, Celery verifies nothing."""
    if not url or url.startswith("redis://"):
        return url
    if not url.startswith("rediss://"):
        raise ImproperlyConfigured("REDIS_URL must start with redis:// or rediss://.")
    address, _, query = url.partition("?")
    options = dict(parse_qsl(query))
    certificate = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if certificate not in ("required", "optional", "none"):
        raise ImproperlyConfigured("In REDIS_URL, ssl_cert_reqs must be required or none.")
    checks_name = certificate != "none" and to_bool(options.get("ssl_check_hostname", True))
    options |= {"ssl_cert_reqs": certificate, "ssl_check_hostname": "true" if checks_name else "false"}
    return f"{address}?{urlencode(options)}"


# `beargames serve --share` sets this: its address, and every link to it, ends when it stops.
ADDRESS_IS_TEMPORARY = False

DATABASES = {"default": _database(environment.text("DATABASE_URL"))}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = _redis_url(environment.text("REDIS_URL"))
# A move is already saved when Redis is called, so it is better to give up than to keep the player waiting.
REDIS_TIMEOUTS = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}

CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "config.patches.channel_layers.RedisLayer",
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_connect_timeout": 1, "socket_keepalive": True}]},
        }
    }
    CACHES = {"default": {"BACKEND": "config.patches.redis_cache.SharedCache", "LOCATION": REDIS_URL}}
    CELERY_BROKER_URL = REDIS_URL
    # Deadlines live in the database and the sweep finds lost tasks, so the broker need not track them.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"ack_emulation": False, "socket_keepalive": True}
else:
    CHANNEL_LAYERS = {}  # one process has no other to tell
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 100_000}}
    }
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT = "config.patches.memory_broker:Transport"
    CELERY_WORKER_TIMER = "config.patches.memory_broker:Timer"

CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = environment.number("BEARGAMES_WORKER_THREADS", 4, minimum=1)
# No limit: countdowns waiting in a worker must not keep due tasks out.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_DISABLE_RATE_LIMITS = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_BEAT_SCHEDULER = "config.patches.beat:Scheduler"
