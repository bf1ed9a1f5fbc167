"""Celery, changed so that losing Redis never holds up play.

Why: by default a publisher blocks for many seconds, and a worker waits up to 30 s before it reconnects.
"""

from functools import partial
from typing import Any

from celery import Celery
from django.conf import settings
from kombu import Connection
from kombu.transport.virtual import QoS

# A worker that loses Redis would try to hand its waiting tasks back, and on failing dump them, table codes and all, to
# a file that nobody reads. The sweep queues them again anyway.
QoS.restore_at_shutdown = False


class App(Celery):
    def connection_for_write(self, url: str | None = None, **kwargs: Any) -> Connection:
        """Publishers fail fast while Redis is down or frozen."""
        options = {**settings.REDIS_TIMEOUTS, "max_retries": 0, **(kwargs.pop("transport_options", None) or {})}
        return super().connection_for_write(url, transport_options=options, **kwargs)

    def _connection(self, *args: Any, **kwargs: Any) -> Connection:
        """Workers and beat try again every second."""
        connection = super()._connection(*args, **kwargs)
        connection.ensure_connection = partial(
            connection.ensure_connection, interval_start=1, interval_step=0.01, interval_max=1
        )
        return connection
