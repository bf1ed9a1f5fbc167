"""Only this site's own pages may open its sockets.

Why: browsers send cookies with a socket from any page, and Channels' own check allows any port of an allowed host.
"""

from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import settings
from django.http.request import split_domain_port, validate_host


async def refuse_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


class SameOrigin(BaseMiddleware):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await (self.inner if _is_allowed(scope) else refuse_socket)(scope, receive, send)


def _is_allowed(scope: Any) -> bool:
    headers = dict(scope["headers"])
    host, origin = (headers.get(name, b"").decode("latin-1").lower() for name in (b"host", b"origin"))
    secure = settings.SECURE_SSL_REDIRECT or scope.get("public_scheme") == "https"
    schemes = ["https"] if secure else ["http", "https"]
    trusted = [*(f"{scheme}://{host}" for scheme in schemes), *settings.CSRF_TRUSTED_ORIGINS]
    return origin in trusted and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
