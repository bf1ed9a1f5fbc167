"""Caddy, which fetches and renews a certificate for the site's own name."""

import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import CommandError

from config.ops.public.address import read_url
from config.ops.public.proxy import Proxy

_REMEDIES = {
    "permission denied": "Let it use ports 80 and 443: sudo setcap cap_net_bind_service=+ep $(command -v caddy)",
    "address already in use": "Stop the other web server (sudo systemctl disable --now caddy), or use it with --url.",
}


class Caddy(Proxy):
    program = "caddy"
    how_to_install = "On Debian: apt-get install caddy. On macOS: brew install caddy. See https://caddyserver.com/"

    def __init__(self, domain: str, report: Callable[[str], None]) -> None:
        super().__init__(report)
        self.wanted_url = read_url(domain)
        self.name = urlsplit(self.wanted_url).hostname or ""
        if not self.wanted_url.startswith("https:") or not re.search(r"\.[a-z][a-z0-9-]+$", self.name):
            raise CommandError(f"A certificate needs a name such as games.example.org, not {domain!r}.")

    def arguments(self, site: str) -> list[str]:
        config = settings.DATA_DIR / "caddy.json"
        config.write_text(json.dumps(self._config(site), indent=2))
        return ["run", "--config", str(config)]

    def read(self, line: str) -> None:
        try:
            entry = dict(json.loads(line))
        except (TypeError, ValueError):  # Why it cannot start is in plain text.
            entry = {"msg": line}
        message, logger = entry.get("msg", ""), entry.get("logger", "")
        remedy = next((remedy for cause, remedy in _REMEDIES.items() if cause in message), "")
        self.last_words = f"{message}\n{remedy}".strip()
        if message == "serving initial configuration":
            self.running_at(self.wanted_url)
        elif message in ("certificate obtained successfully", "certificate renewed successfully"):
            self.report(f"A new certificate for {self.name} is in use.")
        elif message == "could not get certificate from issuer" and logger.startswith("tls."):
            self.report(
                f"No certificate yet for {self.name}: {entry.get('error')}\n"
                "The name must point at this machine, and ports 80 and 443 must reach it. Caddy goes on trying."
            )

    def _config(self, site: str) -> dict[str, Any]:
        to_site = {"handler": "reverse_proxy", "upstreams": [{"dial": site}]}
        to_https = {
            "handler": "static_response",
            "status_code": 308,
            "headers": {"Location": [self.wanted_url + "{http.request.uri}"]},
        }
        secure = {
            "listen": [settings.CADDY_HTTPS],
            "routes": [{"match": [{"host": [self.name]}], "handle": [to_site]}],
            "automatic_https": {"disable_redirects": True},
            "protocols": ["h1", "h2"],  # HTTP/3 would need a UDP port opened too.
        }
        plain = {"listen": [settings.CADDY_HTTP], "routes": [{"handle": [to_https]}]}
        return {
            "admin": {"disabled": True, "config": {"persist": False}},
            "storage": {"module": "file_system", "root": str(settings.DATA_DIR / "caddy")},
            "apps": {
                "http": {
                    "http_port": int(settings.CADDY_HTTP.rpartition(":")[2]),
                    "https_port": int(settings.CADDY_HTTPS.rpartition(":")[2]),
                    "servers": {"secure": secure, "plain": plain},
                },
                "tls": {"automation": {"policies": [{"issuers": [{"module": "acme", "ca": settings.ACME_URL}]}]}},
            },
        }
