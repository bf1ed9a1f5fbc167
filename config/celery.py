"""The Celery app, and its worker and beat."""

import os
from functools import partial
from typing import Any

from celery import Celery, signals
from celery.schedules import crontab
from django.conf import settings
from kombu import Connection
from kombu.transport.virtual import QoS

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

WORKER_OPTIONS = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}

# A worker that loses Redis would try to hand its waiting tasks back, and on failing dump them, table codes and all, to
# a file that nobody reads. The sweep queues them again anyway.
QoS.restore_at_shutdown = False


class App(Celery):
    def connection_for_write(self, url: str | None = None, **kwargs: Any) -> Connection:
        """Publishers fail fast: by default they block for many seconds while Redis is down or frozen."""
        options = {**settings.REDIS_TIMEOUTS, "max_retries": 0, **(kwargs.pop("transport_options", None) or {})}
        return super().connection_for_write(url, transport_options=options, **kwargs)

    def _connection(self, *args: Any, **kwargs: Any) -> Connection:
        """Workers and beat try again every second. By default the wait grows to 30 s, and play waits with it."""
        connection = super()._connection(*args, **kwargs)
        connection.ensure_connection = partial(
            connection.ensure_connection, interval_start=1, interval_step=0.01, interval_max=1
        )
        return connection


app = App("beargames")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()
# Each expires by the time that the next is due, so none pile up while workers are away.
app.conf.beat_schedule = {
    "sweep": {"task": "games.sweep", "schedule": 1, "options": {"expires": 1}},
    "mind tables": {"task": "games.mind_tables", "schedule": 5, "options": {"expires": 5}},
    "clean up": {"task": "games.clean_up", "schedule": crontab(minute=17), "options": {"expires": 3600}},
}


@signals.setup_logging.connect
def keep_django_logging(**kwargs: Any) -> None:
    """Celery leaves logging alone once this signal has a receiver."""
