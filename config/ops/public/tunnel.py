"""A Cloudflare quick tunnel, which needs no account and gets a new address each time."""

import re

from django.conf import settings

from config.ops.public.proxy import Proxy

# Its errors name api.trycloudflare.com.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")


class Tunnel(Proxy):
    program = "cloudflared"
    how_to_install = (
        "On macOS: brew install cloudflared. On Windows: winget install Cloudflare.cloudflared. "
        "On Linux, take a package from https://github.com/cloudflare/cloudflared/releases"
    )
    client_header = b"cf-connecting-ip"

    def arguments(self, site: str) -> list[str]:
        # It would read the user's own file, whose rules for other tunnels would then route this one.
        config = settings.DATA_DIR / "cloudflared.yml"
        config.write_text("no-autoupdate: true\n")
        return ["tunnel", "--config", str(config), "--url", f"http://{site}"]

    def read(self, line: str) -> None:
        self.last_words = line
        if not self.url and (address := _ADDRESS.search(line)):
            self.running_at(address[0])
