"""The ASGI application: static files, pages and sockets."""

from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from config.ops.unavailable import CloseWhileUnavailable
from config.patches.abandoned_requests import FinishingHandler
from config.patches.socket_origins import SameOrigin, refuse_socket
from config.patches.static_files import StaticFiles

django.setup(set_prefix=False)

# These import models, so Django must be set up first.
from games.live.watchdog import WATCHDOG  # noqa: E402
from games.routing import websocket_urlpatterns  # noqa: E402

_sockets = URLRouter([*websocket_urlpatterns, re_path("", refuse_socket)])  # type: ignore[arg-type]
_guarded_sockets = SameOrigin(CloseWhileUnavailable(_sockets))
_router = ProtocolTypeRouter({"http": StaticFiles(FinishingHandler()), "websocket": _guarded_sockets})


async def application(scope: Any, receive: Any, send: Any) -> None:
    WATCHDOG.ensure_running()
    await _router(scope, receive, send)
