import logging
from typing import Any

from config.celery import app
from config.management.base import SiteCommand

logger = logging.getLogger(__name__)


class Command(SiteCommand):
    help = "Run the Celery beat of a deployment. One is enough; a second does no harm."

    def handle(self, *args: Any, **options: Any) -> None:
        logger.info("Beat is ready")
        app.Beat(quiet=True).run()
