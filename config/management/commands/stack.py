import signal
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from config.ops import network
from config.ops.processes import ProcessError
from config.ops.stack import Stack


class Command(BaseCommand):
    help = "Run the production shape on this machine: nginx with TLS, Daphne, Celery, PostgreSQL and Redis."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8443, help="HTTPS port on loopback (default 8443)")
        parser.add_argument("--web", type=int, default=2, help="Daphne processes (default 2)")
        parser.add_argument("--workers", type=int, default=2, help="Celery workers (default 2)")
        parser.add_argument(
            "--dir", type=Path, dest="folder", help="keep data and logs here, not in a temporary folder"
        )

    def handle(self, *args: Any, port: int, web: int, workers: int, folder: Path | None, **options: Any) -> None:
        if not (1 <= web <= 8 and 1 <= workers <= 8):
            raise CommandError("--web and --workers must each be between 1 and 8.")
        network.claim("127.0.0.1", port)
        for number in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.default_int_handler)
        try:
            with suppress(KeyboardInterrupt), ExitStack() as cleanup:
                folder = folder or Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="beargames-stack-")))
                folder.mkdir(parents=True, exist_ok=True)
                stack = cleanup.enter_context(Stack(folder.resolve(), web=web, workers=workers, port=port))
                for name, pids in stack.pids.items():
                    self.stdout.write(f"{name:10} pid {pids[0]}")
                self.stdout.write(f"Bear Games is ready at {stack.url}/ with a self-signed certificate.")
                self.stdout.write(f"Data and logs are in {stack.folder}. Press Ctrl-C to stop.")
                self.stdout.flush()
                self.supervise(stack)
        except (ProcessError, OSError) as error:
            raise CommandError(error) from None
        self.stdout.write("Stopped.")

    def supervise(self, stack: Stack) -> None:
        while True:
            time.sleep(1)
            for part in stack.parts:
                if not part.running:
                    self.stderr.write(f"{part.name} has exited, and is starting again.")
                    part.start(wait=False)
