import logging
import os
import socket
from typing import Any

from config.celery import WORKER_OPTIONS, app
from config.management.base import SiteCommand
from config.ops import metrics

logger = logging.getLogger(__name__)


class Command(SiteCommand):
    help = "Run one Celery worker of a deployment."

    def handle(self, *args: Any, **options: Any) -> None:
        metrics.start_sharing()
        app.Worker(
            hostname=f"{os.getpid()}@{socket.gethostname()}",
            quiet=True,
            ready_callback=lambda consumer: logger.info("Worker is ready"),
            **WORKER_OPTIONS,
        ).start()
