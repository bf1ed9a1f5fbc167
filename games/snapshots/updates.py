"""What a write tells the web processes. It carries secrets, so it goes to hubs and never to a browser."""

from typing import Any

import msgspec
from django.dispatch import Signal
from msgspec import Struct
from msgspec.structs import replace

from config.patches.channel_layers import publish
from games.models.notebooks import Notes
from games.snapshots.types import Clock, LogEntry, MemberSnapshot, Message, Roster, TableSnapshot
from games.snapshots.windows import chat_window, log_window


class Advance(Struct, tag=True):
    """A write that carries what it changed. Whatever is None or empty stays as it was."""

    version: int
    state: dict[str, Any] | None = None
    clock: Clock = Clock()  # comes with the state
    entries: tuple[LogEntry, ...] = ()
    messages: tuple[Message, ...] = ()
    members: tuple[MemberSnapshot, ...] | None = None
    roster: Roster | None = None
    notes: tuple[Notes, ...] = ()


class Reread(Struct, tag=True):
    """A write after which the table must be read again, such as a new match, new settings or a new name."""

    version: int


class Revoke(Struct, tag=True):
    """A user's sockets must close."""

    user_id: int
    session_key: str | None  # None for every session


Update = Advance | Reread | Revoke

_decoder = msgspec.msgpack.Decoder(Update)

table_updated = Signal()  # code, update. Sent in the process and the thread that made the write.
table_updating = Signal()  # code, advance. The same, just before it is saved, which may yet fail.


def group_of(code: str) -> str:
    return f"table.{code}"


def announce(code: str, update: Update) -> None:
    """Tell every process of a committed write. This one need not wait for the channel layer."""
    table_updated.send(None, code=code, update=update)
    publish(group_of(code), {"type": "table.update", "update": msgspec.msgpack.encode(update)})


def read_update(message: dict[str, Any]) -> Update:
    return _decoder.decode(message["update"])


def advanced(table: TableSnapshot, advance: Advance) -> TableSnapshot:
    """The snapshot that reading the table again would give."""
    match = table.match
    if match and advance.state is not None:
        match = replace(match, state=match.rules.load_state(advance.state), clock=advance.clock)
    if match and advance.roster:
        match = replace(match, roster=advance.roster)
    if match and advance.notes:
        match = replace(match, notes=match.notes | {notes.user_id: notes for notes in advance.notes})
    return replace(
        table,
        version=advance.version,
        match=match,
        members=table.members if advance.members is None else advance.members,
        log=log_window(reversed(table.log + advance.entries)) if advance.entries else table.log,
        chat=chat_window(table.chat + advance.messages) if advance.messages else table.chat,
    )
