"""Daphne, with bounds on what one client can make it hold.

Why: it has no setting for the size of a request, the frames that wait in either direction, or the pace of new
connections. And an idle socket would keep its whole handshake, a copy of every option, and a queue made of four deques.
Its timers go by the system's clock.
"""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import daphne.server
from daphne.endpoints import build_endpoint_description_strings
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.web.http import HTTPChannel

ACCEPTED_AT_ONCE = 4
SECONDS_A_CONNECTION = 0.003  # about three times what its handshake takes


class BoundedChannel(HTTPChannel):
    """Twisted would store a whole request, however large, before Django could refuse it."""

    body_bytes = 0

    def allHeadersReceived(self) -> None:
        # A declared length counts at once; a chunked body counts as it arrives.
        self.body_bytes = self.length or 0
        if not self.refuse_if_too_large():
            super().allHeadersReceived()

    def rawDataReceived(self, data: bytes) -> None:
        if self.length is None:
            self.body_bytes += len(data)
        if not self.refuse_if_too_large():
            super().rawDataReceived(data)

    def refuse_if_too_large(self) -> bool:
        if self.body_bytes <= settings.MAX_REQUEST_BYTES:
            return False
        transport: Any = self.transport
        if not transport.disconnecting:
            body = b"A request may be at most %d bytes.\n" % settings.MAX_REQUEST_BYTES
            head = b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
            transport.write(head + b"Content-Length: %d\r\n\r\n" % len(body) + body)
            self.loseConnection()
        return True


class Inbox:
    """As much of a queue as one socket's one reader needs."""

    __slots__ = ("_messages", "_reader")

    def __init__(self) -> None:
        self._messages: list[dict[str, Any]] = []
        self._reader: asyncio.Future[None] | None = None

    def qsize(self) -> int:
        return len(self._messages)

    def put_nowait(self, message: dict[str, Any]) -> None:
        self._messages.append(message)
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    async def get(self) -> dict[str, Any]:
        while not self._messages:
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        return self._messages.pop(0)


class BoundedSocket(WebSocketProtocol):
    CONFIG_ATTRS = ()  # the server sets them on the class instead

    def onOpen(self) -> None:
        super().onOpen()
        self.transport.unregisterProducer()  # the HTTP channel that asked for the upgrade
        self.http_headers.clear()
        self.http_request_data = self.http_response_data = self.clean_headers = self.application_deferred = None

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() >= settings.MAX_UNHANDLED_FRAMES:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, isBinary)

    def sendMessage(self, *args: Any, **kwargs: Any) -> None:
        # Autobahn holds both directions to one limit, but ours is for clients: a pushed table is larger.
        self.maxMessagePayloadSize = 0
        try:
            super().sendMessage(*args, **kwargs)
        finally:
            self.maxMessagePayloadSize = settings.MAX_FRAME_BYTES

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:
        # Twisted has no public measure of what the client has yet to read.
        transport = self.transport
        unsent = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        if unsent > settings.MAX_UNSENT_BYTES:
            return self.dropConnection(abort=True)
        if not unsent and transport.connected and not transport.disconnecting:
            # Twisted would hold every frame until the last was rendered, and then ask the kernel about each socket.
            written = transport.writeSomeData(data)
            data = data[written:] if isinstance(written, int) else data
        if data:
            super().sendData(data, *args, **kwargs)

    def serverClose(self, code: int | None = None) -> None:
        # Autobahn's own way allows none of the standard codes but 1000.
        self.sendCloseFrame(code=code or 1000)

    def handle_reply(self, message: dict[str, Any]) -> None:
        # The application hears of a close a moment later, and may still be sending.
        if self.state not in (self.STATE_CLOSING, self.STATE_CLOSED):
            super().handle_reply(message)


def accept_a_few(port: Any, accept: Callable[[], None]) -> None:
    """Twisted would accept a whole crowd at once, and every move would wait for all their handshakes."""

    def resume() -> None:
        if port.connected and not port.disconnecting:
            port.startReading()

    port.numberAccepts, before = ACCEPTED_AT_ONCE, port.sessionno
    accept()
    port.stopReading()
    daphne.server.twisted_loop.call_later((port.sessionno - before) * SECONDS_A_CONNECTION, resume)


def keep_steady_time(reactor: Any) -> None:
    """Were the clock set back while timers run, one that repeats would be always due, and nothing else would run."""
    start = time.time() - time.monotonic()
    reactor.seconds = lambda: start + time.monotonic()


class Server(daphne.server.Server):
    def __init__(self, application: Any, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        super().__init__(
            application,
            endpoints=[f"{e}:backlog=1024" for e in build_endpoint_description_strings(host=host, port=port)],
            websocket_max_message_size=settings.MAX_FRAME_BYTES,
            websocket_max_frame_size=settings.MAX_FRAME_BYTES,
            ready_callable=self.prepare,
        )
        self.on_listening = on_listening
        keep_steady_time(daphne.server.reactor)

    def prepare(self) -> None:
        self.http_factory.protocol = BoundedChannel
        self.ws_factory.protocol = BoundedSocket
        # Say why a bad frame closes the socket, rather than just hanging up.
        self.ws_factory.setProtocolOptions(failByDrop=False)
        for option in WebSocketProtocol.CONFIG_ATTRS:
            value = getattr(self.ws_factory, option)
            setattr(BoundedSocket, option, staticmethod(value) if callable(value) else value)
        # From inside the loop, so that Ctrl-C is handled by the time anyone reads the link.
        daphne.server.twisted_loop.call_soon(self.on_listening, self.listening_addresses[0][1])

    def listen_success(self, port: Any) -> None:
        port.doRead = partial(accept_a_few, port, port.doRead)
        super().listen_success(port)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] != "websocket":
            return super().create_application(protocol, scope)
        inbox, scope["asgi"] = Inbox(), {"version": "3.0"}
        running = self.application(scope, inbox.get, partial(self.handle_reply, protocol))
        self.connections[protocol]["application_instance"] = asyncio.ensure_future(running)
        return inbox

    def kill_all_applications(self) -> Any:
        # The parent fails on a connection that has not sent a whole request yet, and browsers keep such spares.
        for details in self.connections.values():
            if "application_instance" not in details:
                details["application_instance"] = daphne.server.twisted_loop.create_future()
        return super().kill_all_applications()
