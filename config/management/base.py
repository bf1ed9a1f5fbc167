"""What the long-running commands share."""

import gc
import signal
import sys
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from config.ops import lifetime, metrics
from config.ops.running import site_running


def require_redis() -> None:
    if not settings.REDIS_URL:
        raise CommandError("Separate processes need REDIS_URL. To run without Redis, use `beargames serve`.")


class SiteCommand(BaseCommand):
    """A process of the running site."""

    def execute(self, *args: Any, **options: Any) -> Any:
        lifetime.raise_open_file_limit()
        with site_running():
            return super().execute(*args, **options)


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
        gc.set_threshold(4000, 5, 10)  # most collections find nothing, but only a full one frees closed sockets
        sys.setswitchinterval(0.0005)  # how long a busy thread can keep a move from the interpreter, each time
        server.run()
        if server.abort_start:
            raise CommandError(f"Cannot listen on {host} port {port}.")

    def wrap(self, application: Any) -> Any:
        return application

    def report_stopped(self) -> None:
        """The process's last words, if it has any."""
