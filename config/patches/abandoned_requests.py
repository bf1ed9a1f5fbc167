"""Sees a request through although its sender has hung up, as a browser does when its form is submitted again.

Why: Django lets the view finish but skips the middleware after it, so a guest would be made and their session lost.
From Python 3.14 on, each such request would also log a traceback.
"""

import asyncio
from typing import Any

from django.http import HttpRequest

from config.patches.requests import Handler


class FinishingHandler(Handler):
    async def run_get_response(self, request: HttpRequest) -> Any:
        work = asyncio.ensure_future(super().run_get_response(request))
        try:
            return await asyncio.shield(work)
        except asyncio.CancelledError:
            await asyncio.wait([work])
            raise
