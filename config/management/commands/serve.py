import io
import socket
import threading
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Address, IPv6Address
from typing import Any

import segno
from celery.beat import EmbeddedService
from django.conf import settings
from django.core.management import call_command
from django.db import connection

from config.celery import WORKER_OPTIONS, app
from config.management.base import WebCommand
from config.ops import network


class Command(WebCommand):
    help = "Migrate, then run the whole site in this process: Daphne, a Celery worker and beat."
    stopped = False

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        address = network.claim(host, port)
        with suppress(KeyboardInterrupt):
            self.migrate()
            worker = app.WorkController(**WORKER_OPTIONS)
            if connection.vendor == "sqlite":
                # Kept open, now that Celery has closed the others. Whenever SQLite's last connection closes, it
                # rewrites and deletes its log, and on a full disk it could not make that again even to read.
                connection.ensure_connection()
            threading.Thread(target=worker.start, name="worker", daemon=True).start()
            beat = EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler)
            beat.start()
            try:
                self.run_daphne(address, port, partial(self.announce, address))
            finally:
                beat.service.stop()
                # Let running tasks finish, and hand the pool no more. The sweep finds the rest at the next start.
                worker.timer.clear()
                worker.pool.on_apply = lambda *args, **kwargs: None
                worker.pool.stop()
        self.report_stopped()

    def report_stopped(self) -> None:
        if not self.stopped:
            self.stopped = True
            self.stdout.write("Stopped.")
            self.stdout.flush()

    def migrate(self) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        connection.close()

    def announce(self, address: IPv4Address | IPv6Address, port: int) -> None:
        host = f"[{address}]" if address.version == 6 else str(address)
        reachable = network.lan_addresses() if address.is_unspecified else [host]
        settings.ALLOWED_HOSTS += reachable
        settings.LOOPBACK_ONLY = address.is_loopback and not settings.SITE_URL
        if not address.is_loopback:
            settings.ALLOWED_HOSTS += [host, socket.gethostname(), ".local"]
            if reachable and not settings.SITE_URL:
                settings.LAN_URL = f"http://{reachable[0]}:{port}"

        own_url = f"http://{'127.0.0.1' if address.is_unspecified else host}:{port}"
        lines = [f"Bear Games is ready at {settings.SITE_URL or own_url}/"]
        if settings.LOOPBACK_ONLY:
            lines.append(
                "Only this computer can reach it. To let friends in: make run HOST=0.0.0.0 (or --host 0.0.0.0)"
            )
        elif settings.LAN_URL:
            code = io.StringIO()
            segno.make_qr(f"{settings.LAN_URL}/").terminal(code, border=2)
            lines += [f"Friends on your network can join at {settings.LAN_URL}/", code.getvalue()]
        lines.append(f"Data is kept in {settings.DATA_DIR}. Press Ctrl-C to stop.")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
