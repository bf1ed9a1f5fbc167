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
from games.forms.moves import read_move, read_move_id
from games.live.answers import answer_frame
from games.live.hub import NOT_AT_TABLE, Hub
from games.live.page_state import PageState, refusal_frame
from games.live.sockets import SOCKETS
from games.live.threads import in_thread
from games.rules.contract import Refusal
from games.services import play, presence

MAX_FRAME_CHARACTERS = 2000

# Close codes
NOT_A_MOVE = 4400
FRAME_TOO_LARGE = 4413
TOO_MANY = 4429


class TableConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = ""  # the hub subscribes, once for all of a table's sockets
    hub: Hub | None = None
    page: PageState
    session_key: str
    member_id: int

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:  # also when it ends in an error, which skips `disconnect`
            if hasattr(self, "page"):
                SOCKETS.release(self)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first hop to its one shared thread to close database connections; `in_thread` does that.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        code, user_id = self.scope["url_route"]["kwargs"]["code"], self.scope["user"].pk
        await self.accept()  # a browser learns the reason for a close only from an accepted socket
        if user_id is None:
            return await self.close(NOT_AT_TABLE)
        query = parse_qs(self.scope["query_string"].decode(errors="replace"))
        language = query.get("language", [""])[0]
        if not is_offered(language):
            language = settings.LANGUAGE_CODE
        self.page = PageState(user_id, language, screen="screen" in query, deltas="deltas" in query)
        self.session_key = self.scope["session"].session_key
        if not SOCKETS.admit(self):
            return await self.close(TOO_MANY)
        try:
            self.member_id, version = await in_thread(presence.arrive, code, user_id)
        except Refusal:
            return await self.close(NOT_AT_TABLE)
        self.hub = await SOCKETS.attach(code, self, version)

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
            await in_thread(play.make_move, hub.code, self.page.user_id, read_move(fields))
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
