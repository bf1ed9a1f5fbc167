"""A Cloudflare quick tunnel, which needs no account and gets a new address each time."""

import re
import threading
from collections.abc import Callable

from django.conf import settings

from config.ops.logs import redact
from config.ops.public.proxy import NotReady, Proxy

# Its errors name api.trycloudflare.com.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = re.compile(r" INF (Registered tunnel connection|Connection \S+ registered)")  # as old versions put it too
# A quick tunnel has one connection. Its other errors are about single requests.
_CUT_OFF = re.compile(r" (Retrying connection|Connection terminated|Lost connection|Unregistered tunnel|Serve tunnel)")


class Tunnel(Proxy):
    program = "cloudflared"
    how_to_install = (
        "On macOS: brew install cloudflared. On Windows: winget install Cloudflare.cloudflared. "
        "On Linux, take a package from https://github.com/cloudflare/cloudflared/releases"
    )
    client_header = b"cf-connecting-ip"
    patience = 30.0
    brief_outage = 15.0  # seconds

    def __init__(self, report: Callable[[str], None]) -> None:
        super().__init__(report)
        self._protocol = "auto"  # Left unsaid, it is QUIC alone, and many networks block UDP.
        self._address = ""
        self._outage: threading.Timer | None = None
        self._reported_outage = False

    def start(self, site: str) -> None:
        try:
            super().start(site)
        except NotReady:
            # By itself it can take minutes to give up on QUIC, and after some errors it never does.
            self.report("cloudflared has not got through yet. Trying again without UDP.")
            self.stop()
            self._protocol, self._address, self.url = "http2", "", ""
            try:
                super().start(site)
            except NotReady as error:
                raise NotReady(f"{error} This network must let connections out to port 7844.") from None

    def stop(self) -> None:
        super().stop()
        self._end_outage()

    def arguments(self, site: str) -> list[str]:
        # It would read the user's own file, whose rules for other tunnels would then route this one.
        config = settings.DATA_DIR / "cloudflared.yml"
        config.write_text("no-autoupdate: true\n")
        return ["tunnel", "--config", str(config), "--protocol", self._protocol, "--url", f"http://{site}"]

    def read(self, line: str) -> None:
        if " INF " not in line:
            self.last_words = redact(line)  # An error about a request quotes its address.
        if not self._address and (address := _ADDRESS.search(line)):
            self._address = address[0]  # It is printed before any connection is tried.
        elif self._address and _CONNECTED.search(line):
            self._connected()
        elif self.url and not self._outage and _CUT_OFF.search(line):
            self._outage = threading.Timer(self.brief_outage, self._report_outage)
            self._outage.daemon = True
            self._outage.start()

    def _connected(self) -> None:
        self._end_outage()
        self.last_words = ""
        if not self.url:
            self.running_at(self._address)
        elif self._reported_outage:
            self._reported_outage = False
            self.report(f"The tunnel is back, and {self.url}/ works again.")

    def _end_outage(self) -> None:
        if self._outage:
            self._outage.cancel()
            self._outage.join()
            self._outage = None

    def _report_outage(self) -> None:
        if self._watcher and self._watcher.is_alive():  # or else its end has been reported
            self._reported_outage = True
            self.report(
                f"The tunnel is down, so friends cannot reach {self.url}/. {self.last_words}\n"
                "cloudflared goes on trying. If it stays down, press Ctrl-C and start again for a new link."
            )
