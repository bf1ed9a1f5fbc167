import logging
from typing import Any

from config.management.base import WebCommand
from config.ops import network

logger = logging.getLogger(__name__)


class Command(WebCommand):
    help = "Run one Daphne process of a deployment."

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        self.run_daphne(network.claim(host, port), port, lambda port: logger.info("Web is ready on port %d", port))
