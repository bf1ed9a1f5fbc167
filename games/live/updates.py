"""What a write tells the web processes. It carries secrets, so it goes to hubs and never to a browser."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from config.layers import publish
from games.live.reading import MESSAGES_KEPT_PER_CHANNEL, PUBLIC_ENTRIES_KEPT
from games.presenters.snapshot import Clock, Entry, Message, Table
from games.rules.registry import GAMES


class Advance(Struct, tag=True):
    """A write that changed nothing but the state, the log and the chat."""

    version: int
    state: dict[str, Any] | None = None
    clock: Clock = Clock()
    entries: tuple[Entry, ...] = ()
    messages: tuple[Message, ...] = ()


class Reread(Struct, tag=True):
    """Any other write."""

    version: int


class Revoke(Struct, tag=True):
    user_id: int
    session_key: str | None  # None for every session


Update = Advance | Reread | Revoke

_decoder = msgspec.msgpack.Decoder(Update)


LISTENERS: dict[str, Callable[[Update], None]] = {}  # this process's hubs by table code, for calls from any thread


def group_of(code: str) -> str:
    return f"table.{code}"


def announce(code: str, update: Update) -> None:
    """Tell every process of a committed write. This one need not wait for the layer."""
    if listener := LISTENERS.get(code):
        listener(update)
    publish(group_of(code), {"type": "table.update", "update": msgspec.msgpack.encode(update)})


def read_update(message: dict[str, Any]) -> Update:
    return _decoder.decode(message["update"])


def advanced(table: Table, advance: Advance) -> Table:
    """The snapshot that reading the table again would give."""
    play, log, chat = table.play, table.log, table.chat
    if play and advance.state is not None:
        play = replace(play, state=GAMES[table.setup.game].load_state(advance.state), clock=advance.clock)
    if advance.entries:
        log += advance.entries
        public = [index for index, entry in enumerate(log) if entry.is_public]
        if len(public) >= PUBLIC_ENTRIES_KEPT:
            log = log[public[-PUBLIC_ENTRIES_KEPT] :]
    for message in advance.messages:
        chat += (message,)
        same_channel = [other for other in chat if other.channel == message.channel]
        if len(same_channel) > MESSAGES_KEPT_PER_CHANNEL:
            chat = tuple(other for other in chat if other is not same_channel[0])
    return replace(table, version=advance.version, play=play, log=log, chat=chat)
