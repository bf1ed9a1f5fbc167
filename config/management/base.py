"""What the long-running commands share."""

import gc
import logging
import signal
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from config.ops import contents, database, lifetime, metrics
from config.ops.running import site_running

logger = logging.getLogger(__name__)


class SiteCommand(BaseCommand):
    """A process of the running site."""

    def execute(self, *args: Any, **options: Any) -> Any:
        lifetime.raise_open_file_limit()
        with self.claim_database():
            return super().execute(*args, **options)

    def claim_database(self) -> AbstractContextManager[object]:
        """A part of a deployment may start before its database does, so it waits for that."""
        if not settings.REDIS_URL:
            raise CommandError("Separate processes need REDIS_URL. To run without Redis, use `beargames serve`.")
        last_reason = ""
        while True:
            try:
                found = contents.of_database()
                found.refuse_unusable()
                found.refuse_outdated()
                claim = ExitStack()
                claim.enter_context(site_running())
                return claim
            except database.Unusable as error:
                if str(error) != last_reason:
                    last_reason = str(error)
                    logger.warning("Waiting to start. %s", last_reason)
                time.sleep(0.5)


class WebCommand(SiteCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on; 0.0.0.0 for the whole network")
        parser.add_argument("--port", type=int, default=8000, help="port to listen on (default 8000)")

    def run_daphne(self, host: Any, port: int, on_listening: Callable[[int], None]) -> None:
        # Imported late: these install Twisted's reactor and collect static files, which `--help` should not do.
        from config.asgi import application
        from config.patches.daphne import Server

        # A script's background job inherits SIGINT as ignored, and Twisted would leave it so.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        metrics.start_sharing()

        def listening(port: int) -> None:
            lifetime.limit_stopping(self.report_stopped)
            on_listening(port)

        server = Server(self.wrap(application), str(host), port, listening)
        gc.freeze()  # or every full collection would walk all of Django, and hold up each table meanwhile
        server.run()
        if server.abort_start:
            raise CommandError(f"Cannot listen on {host} port {port}.")

    def wrap(self, application: Any) -> Any:
        return application

    def report_stopped(self) -> None:
        """The process's last words, if it has any."""
