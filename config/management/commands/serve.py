import importlib
import io
import logging.config
import socket
import threading
from contextlib import AbstractContextManager, suppress
from functools import partial
from ipaddress import IPv4Address, IPv6Address
from typing import Any

import segno
from celery.beat import EmbeddedService
from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command
from django.db import connection

from config.celery import WORKER_OPTIONS, app
from config.management.base import WebCommand
from config.ops import contents, database, network
from config.ops.public.address import adopt, read_url
from config.ops.public.caddy import Caddy
from config.ops.public.proxy import Proxy
from config.ops.public.tunnel import Tunnel
from config.ops.public.visits import SortVisits
from config.ops.running import site_running
from config.settings import logs


class Command(WebCommand):
    help = "Migrate, then run the whole site in this process: Daphne, a Celery worker and beat."
    stopped = False
    proxy: Proxy | None = None

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        public = parser.add_mutually_exclusive_group()
        public.add_argument("--share", action="store_true", help="get a public HTTPS link, through cloudflared")
        public.add_argument("--domain", metavar="NAME", help="serve HTTPS at this name, with a certificate, by Caddy")
        public.add_argument("--url", help="the public address of a proxy or tunnel of your own")

    def claim_database(self) -> AbstractContextManager[object]:
        contents.of_database().refuse_unusable()
        return site_running()

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        address = network.claim(host, port)
        port = port or network.free_port()
        try:
            with suppress(KeyboardInterrupt):
                self.go_public(f"{_own_host(address)}:{port}", options["share"], options["domain"], options["url"])
                self.migrate()
                self.run_site(address, port)
        finally:
            if self.proxy:
                self.proxy.stop()
        self.report_stopped()

    def go_public(self, site: str, share: bool, domain: str | None, url: str | None) -> None:
        if not share and domain is None and url is None:
            return
        if settings.DEBUG:
            raise CommandError("Unset BEARGAMES_DEBUG first: its error pages would show visitors the site's secrets.")
        if url is None:
            self.proxy = Tunnel(self.say) if domain is None else Caddy(domain, self.say)
            self.proxy.start(site)
            url = self.proxy.url
        adopt(read_url(url))
        settings.ADDRESS_IS_TEMPORARY = share
        settings.LOGGING = importlib.reload(logs).LOGGING  # A public site's log is redacted.
        logging.config.dictConfig(settings.LOGGING)

    def run_site(self, address: IPv4Address | IPv6Address, port: int) -> None:
        if _behind_proxy():
            settings.SECURE_SSL_REDIRECT = False  # SortVisits does it, and spares the host's own browser.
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

    def wrap(self, application: Any) -> Any:
        if self.proxy:
            return SortVisits(application, own_proxy=True, client_header=self.proxy.client_header)
        return SortVisits(application) if _behind_proxy() else application

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()

    def report_stopped(self) -> None:
        if not self.stopped:
            self.stopped = True
            self.say("Stopped.")

    def migrate(self) -> None:
        call_command("migrate", interactive=False, verbosity=0, stdout=self.stdout)
        if settings.ADDRESS_IS_TEMPORARY:
            call_command("keeper_links", stdout=self.stdout)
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

        own_url = f"http://{_own_host(address)}:{port}"
        lines = [f"Bear Games is ready at {settings.SITE_URL or own_url}/"]
        if _behind_proxy():
            lines += [
                _qr_code(settings.SITE_URL),
                f"The site is now public: anyone who has that link can open it. This computer can use {own_url}/ too.",
            ]
        elif settings.LOOPBACK_ONLY:
            lines += [
                "Only this computer can reach it. To let friends in: make run HOST=0.0.0.0 (or --host 0.0.0.0)",
                "For friends far away: make share (or --share)",
            ]
        elif settings.LAN_URL:
            lines += [f"Friends on your network can join at {settings.LAN_URL}/", _qr_code(settings.LAN_URL)]
            if others := [f"http://{other}:{port}/" for other in reachable[1:]]:
                lines.append(f"If they cannot, this computer is also at {', '.join(others)}")
        lines.append(f"Data is kept in {database.describe()}. Press Ctrl-C to stop.")
        self.say("\n".join(lines))


def _behind_proxy() -> bool:
    return bool(settings.SITE_URL and settings.PROXY_COUNT)


def _own_host(address: IPv4Address | IPv6Address) -> str:
    """How this machine reaches a site that listens on `address`."""
    if address.is_unspecified:
        return "[::1]" if address.version == 6 else "127.0.0.1"
    return f"[{address}]" if address.version == 6 else str(address)


def _qr_code(url: str) -> str:
    code = io.StringIO()
    segno.make_qr(f"{url}/").terminal(code, border=2)
    return code.getvalue()
