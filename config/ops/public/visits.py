"""One port serves visitors through the proxy, and the host's own browser with no proxy and no HTTPS."""

import ipaddress
import re
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port

from config.ops.headers import PRIVATE

_PROXY_HEADERS = (b"x-forwarded-", b"forwarded", b"x-real-ip", b"cf-connecting-ip")
_SECURE_FLAG = re.compile(rb"; Secure(?=;|$)")

Headers = list[tuple[bytes, bytes]]


class SortVisits:
    """A visit through the proxy is made to carry the public address. A direct one gets cookies for plain HTTP.

    With `own_proxy`, the proxy is on this machine, so what others say about having been forwarded is dropped.
    `client_header` names the header that has the visitor's address, if that is not X-Forwarded-For.
    """

    def __init__(self, application: Any, *, own_proxy: bool = False, client_header: bytes = b"") -> None:
        self.application = application
        self.own_proxy = own_proxy
        self.client_header = client_header
        self.public = urlsplit(settings.SITE_URL)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers: Headers = scope["headers"]
        if self.own_proxy and not _from_this_machine(scope):
            headers = [(name, value) for name, value in headers if not name.startswith(_PROXY_HEADERS)]
        said = {name: value.decode("latin-1") for name, value in headers}
        host = split_domain_port(said.get(b"host", ""))[0]
        if _is_local(host) and self._is_direct(said):
            return await self.application(scope | {"headers": headers, "direct": True}, receive, _for_plain_http(send))
        if self.public.scheme == "https" and scope["type"] == "http" and said.get(b"x-forwarded-proto") == "http":
            return await _redirect(settings.SITE_URL.encode() + _path_and_query(scope), send)
        truth = {b"x-forwarded-proto": self.public.scheme}
        named = (host, split_domain_port(said.get(b"x-forwarded-host", ""))[0])
        # Many proxies ask by the site's own address, and some leave out the port.
        if _is_local(host) or self.public.hostname in named:
            truth[b"host"] = self.public.netloc
        if self.client_header in said:
            truth[b"x-forwarded-for"] = said[self.client_header]
        headers = [(name, value) for name, value in headers if name not in truth]
        headers += [(name, value.encode("latin-1")) for name, value in truth.items()]
        await self.application(scope | {"headers": headers, "public_scheme": self.public.scheme}, receive, send)

    def _is_direct(self, said: dict[bytes, str]) -> bool:
        """A bare proxy asks by a local name too, and says nothing of itself. In doubt, cookies stay secure."""
        if said[b"host"] == self.public.netloc or any(name.startswith(_PROXY_HEADERS) for name in said):
            return False
        page = said.get(b"origin", said.get(b"referer", "")) + "/"
        if self.own_proxy or page.startswith(f"http://{said[b'host']}/"):
            return True
        # Browsers ask to keep the connection. nginx asks to close it, or says nothing.
        return said.get(b"connection", "").lower() == "keep-alive" and not page.startswith(f"{settings.SITE_URL}/")


def _from_this_machine(scope: Any) -> bool:
    client = scope["client"][0]
    return client == scope["server"][0] or ipaddress.ip_address(client).is_loopback


def _is_local(host: str) -> bool:
    """A name that only this machine or its network would use."""
    return bool(re.fullmatch(r"[\d.]+|\[.*\]|[^.]+(\.local)?", host))


def _path_and_query(scope: Any) -> bytes:
    query = scope["query_string"]
    return b"/" + scope["raw_path"].lstrip(b"/") + (b"?" + query if query else b"")


async def _redirect(location: bytes, send: Any) -> None:
    headers = [(b"location", location), (b"cache-control", PRIVATE.encode())]
    await send({"type": "http.response.start", "status": 301, "headers": headers})
    await send({"type": "http.response.body"})


def _for_plain_http(send: Any) -> Any:
    async def relaxed(message: dict[str, Any]) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [
                (name, _SECURE_FLAG.sub(b"", value) if name.lower() == b"set-cookie" else value)
                for name, value in message["headers"]
                if name.lower() != b"cross-origin-opener-policy"  # browsers complain of it without HTTPS
            ]
        await send(message)

    return relaxed
