"""A table's socket: frames go out from the process's hub, and moves come in."""

from typing import Any
from urllib.parse import parse_qs

import msgspec
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from accounts.languages import is_offered
from accounts.limits import LimitReached
from accounts.sockets import signed_in_by
from config.ops.metrics import MOVE_SECONDS
from games.forms.moves import read_move, read_move_id
from games.live.hub import NOT_AT_TABLE, Hub
from games.live.page_state import PageState, answer_frame, refusal_frame
from games.live.sockets import SOCKETS
from games.live.threads import in_thread
from games.rules.contract import Refusal
from games.services.match import play
from games.services.seats import presence

MAX_FRAME_CHARACTERS = 2000

# Close codes
NOT_A_MOVE = 4400
FRAME_TOO_LARGE = 4413
TOO_MANY = 4429


class TableConsumer(AsyncWebsocketConsumer):
    hub: Hub | None = None
    page: PageState
    session_key: str
    member_id: int

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        # Channels' own loop makes a task for each message, and first hops to one shared thread.
        self.scope, self.base_send = scope, send
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)
        finally:
            if hasattr(self, "page"):
                SOCKETS.release(self)

    async def connect(self) -> None:
        code = self.scope["url_route"]["kwargs"]["code"]
        await self.accept()  # a browser learns the reason for a close only from an accepted socket
        async with SOCKETS.turn_to_arrive(code):
            version = await self._arrive(code)
        if version is not None:
            self.hub = await SOCKETS.attach(code, self, version)

    async def _arrive(self, code: str) -> int | None:
        """Gives the table's version, or closes the socket."""
        cookies = dict(self.scope["headers"]).get(b"cookie", b"").decode("latin-1")
        self.scope["headers"].clear()  # every layer would keep them for as long as the socket lasts
        user_id, self.session_key = await in_thread(signed_in_by, cookies)
        if user_id is None:
            await self.close(NOT_AT_TABLE)
            return None
        query = parse_qs(self.scope["query_string"].decode(errors="replace"))
        language = query.get("language", [""])[0]
        if not is_offered(language):
            language = settings.LANGUAGE_CODE
        self.page = PageState(user_id, language, screen="screen" in query, deltas="deltas" in query)
        if not SOCKETS.admit(self):
            await self.close(TOO_MANY)
            return None
        try:
            self.member_id, version = await in_thread(presence.arrive, code, user_id)
        except Refusal:
            await self.close(NOT_AT_TABLE)
            return None
        return version

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        hub = self.hub
        if hub is None or self not in hub.sockets:
            return
        if len(text_data or bytes_data or "") > MAX_FRAME_CHARACTERS:
            return await hub.dismiss(self, FRAME_TOO_LARGE)
        try:
            fields = msgspec.json.decode(text_data or "", type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError):
            return await hub.dismiss(self, NOT_A_MOVE)
        await self._move(hub, fields)

    async def _move(self, hub: Hub, fields: dict[str, Any]) -> None:
        move_id = read_move_id(fields)
        try:
            with MOVE_SECONDS.time():
                await hub.write(play.action_of(self.page.user_id, read_move(fields)))
        except Refusal as refusal:
            with translation.override(self.page.language):
                await self.send(answer_frame(move_id, refusal) if move_id else refusal_frame(refusal))
        except LimitReached as limit:  # no answer, as the move may be sent again later
            with translation.override(self.page.language):
                await self.send(refusal_frame(limit))
            await hub.dismiss(self, TOO_MANY)
        else:
            if move_id:
                await self.send(answer_frame(move_id))
