"""What a committed write tells the hubs."""

import msgspec
from django.dispatch import Signal
from msgspec import Struct

from config.patches.channel_layers import publish_to_others
from games.snapshots.table import Change


class Reread(Struct, tag=True):
    """A write after which the table must be loaded again, such as a new match, new settings or a new name."""

    version: int


class Revoke(Struct, tag=True):
    """A user's sockets must close."""

    user_id: int
    session_key: str | None  # None for every session


Written = Change | Reread
Update = Written | Revoke

read_update = msgspec.msgpack.Decoder(Update).decode
table_updated = Signal()  # code, update. Sent in the process and the thread that made the write.


def announce(code: str, update: Update) -> None:
    table_updated.send(None, code=code, update=update)
    tell_other_processes(code, update)


def tell_other_processes(code: str, update: Update) -> None:
    publish_to_others(f"table.{code}", {"update": msgspec.msgpack.encode(update)})
