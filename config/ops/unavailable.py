"""While the database is away, pages and sockets are told to try again, as distinct from having met a bug."""

import logging
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from channels.middleware import BaseMiddleware
from django.db import InterfaceError, OperationalError, transaction
from django.http import HttpRequest, HttpResponse
from django.views import defaults

logger = logging.getLogger(__name__)

DATABASE_AWAY = (InterfaceError, OperationalError)
TRY_AGAIN_LATER = 1013  # a close code after which the page reconnects, and sends its move again

P = ParamSpec("P")


def after_commit(function: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> None:
    """For work that only shows a change elsewhere. It runs once the change is committed, and cannot fail it."""

    def attempt() -> None:
        try:
            function(*args, **kwargs)
        except DATABASE_AWAY as error:
            logger.warning("Left out %s for want of the database: %s", function.__name__, type(error).__name__)

    transaction.on_commit(attempt, robust=True)


def follow_up(function: Callable[P, None]) -> Callable[P, None]:
    """Has every call of the function wait for `after_commit`."""
    return wraps(function)(lambda *args, **kwargs: after_commit(function, *args, **kwargs))


def server_error(request: HttpRequest) -> HttpResponse:
    response = defaults.server_error(request)
    if isinstance(sys.exception(), DATABASE_AWAY):
        response.status_code = 503
        response["Retry-After"] = "2"
    return response


class CloseWhileUnavailable(BaseMiddleware):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await self.inner(scope, receive, send)
        except DATABASE_AWAY as error:
            logger.warning("Closed a socket because the database is unavailable: %s", type(error).__name__)
            await send({"type": "websocket.close", "code": TRY_AGAIN_LATER})
