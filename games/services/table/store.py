"""The one way to write to a table: a service changes a copy, one guarded statement saves it, and then others hear."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import NamedTuple

from django.db import IntegrityError, connection, transaction
from django.db.models import Model, QuerySet

from config.ops import loop_database
from config.ops.unavailable import after_commit
from games.models import Lobby, MoveReceipt, batch
from games.models.invitations import current_code
from games.models.powers import Power
from games.models.rows import Values
from games.rules.contract import Refusal
from games.services import consequences
from games.services.table.receipts import answered_once
from games.services.table.schedule import queue_new_wake
from games.services.table.working import WorkingTable
from games.snapshots.reading import entry_of, load_table, message_of
from games.snapshots.table import Change, Table
from games.snapshots.updates import Reread, Written, announce, tell_other_processes

logger = logging.getLogger(__name__)

# Whoever finds SQLite's one lock taken sleeps for longer each time. Here they queue instead.
_sqlite_turn = threading.RLock()  # what follows a commit may write again


class Action(NamedTuple):
    """Its service does no I/O, so it may run on the event loop, and run again."""

    service: Callable[[WorkingTable], None]
    receipt: MoveReceipt | None


def turn_to_write() -> AbstractContextManager[object]:
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    return _sqlite_turn if queues else nullcontext()


@contextmanager
def write_table(code: str, *, closed_too: bool = False, receipt: MoveReceipt | None = None) -> Iterator[WorkingTable]:
    """Under the lock. A Refusal undoes everything. So does a `receipt` that exists already, with IntegrityError."""
    with turn_to_write(), transaction.atomic():
        while (before := load_table(code, lock=True)) is None:
            if not (code := current_code(code) or ""):  # a move or a wake may be on its way as the code changes
                raise Refusal("no_such_table", "There is no table with that code.")
        if before.lobby.status == Lobby.Status.CLOSED and not closed_too:
            raise Refusal("closed", "This table is closed.")
        yield (table := WorkingTable(before))
        consequences.follow(table)
        for effect in table.effects:
            effect()
        updates, inserts, update = _conclude(table, receipt)
        if updates or inserts:
            batch.save(before.lobby, updates, inserts)
        if update:  # under the old code, if it changed: that hub finds no table, and has its pages load again
            after_commit(announce, code, update)
        after_commit(queue_new_wake, table)


def write(code: str, action: Action) -> None:
    with answered_once(code, action.receipt), write_table(code, receipt=action.receipt) as table:
        action.service(table)


async def write_to_kept(kept: Table, action: Action) -> tuple[WorkingTable, Written | None] | None:
    """From the event loop, with no lock.

    None leaves it to `write`: there was a conflict, a refusal or an effect, or no connection was free.
    """
    if loop_database.EXISTS:
        with suppress(Refusal, IntegrityError, loop_database.Busy):
            action.service(table := WorkingTable(kept))
            consequences.follow(table)
            if not table.effects:
                updates, inserts, update = _conclude(table, action.receipt)
                if await loop_database.gives_a_row(*batch.guarded(kept.lobby, updates, inserts)):
                    return table, update
    return None


def tell_the_rest(table: WorkingTable, update: Written) -> None:
    """After `write_to_kept`, on a thread, as Redis may be slow."""
    tell_other_processes(table.lobby.code, update)
    queue_new_wake(table)


@contextmanager
def using(power: Power, code: str, user_id: int) -> Iterator[WorkingTable]:
    with write_table(code) as table:
        table.require(user_id, power)
        yield table


def for_each_table(tables: QuerySet[Lobby], change: Callable[[WorkingTable], None]) -> None:
    """Each is looked for again under its lock, since someone may have come meanwhile."""
    for lobby_id, code in tables.values_list("pk", "code"):
        try:
            with write_table(code, closed_too=True) as table:
                if tables.filter(pk=lobby_id).exists():
                    change(table)
        except Exception:  # one broken table must not hold up the others
            logger.exception("Upkeep failed at table %s", lobby_id)


def _conclude(table: WorkingTable, receipt: MoveReceipt | None) -> tuple[batch.Updates, list[Model], Written | None]:
    consequences.tidy(table)
    changes = table.changes()
    if update := _update(table, changes):
        changes.setdefault(table.lobby, {})["version"] = table.lobby.version = table.version
    updates: dict[type[Model], dict[int, Values]] = {}
    for row, values in changes.items():
        updates.setdefault(type(row), {})[row.pk] = values
    if isinstance(update, Change):
        update.rows = {model.__name__: rows for model, rows in updates.items()}
    if receipt:
        receipt.lobby_id = table.lobby.pk
    return updates, [*([receipt] if receipt else []), *table.entries, *table.messages], update


def _update(table: WorkingTable, changes: dict[Model, Values]) -> Written | None:
    # Chat, standings and requests repeat who a member is, and the rest of what pages show hangs on the lobby's row.
    renamed = any(
        changes.get(member, {}).keys() & {"name", "avatar", "hat", "user_id"} for member in table.before.members
    )
    recalled = any(member in changes for member in table.looked_up)
    if table.needs_reread or renamed or recalled or changes.get(table.lobby, {}).keys() - {"seated"}:
        return Reread(table.version)
    entries, messages = tuple(map(entry_of, table.entries)), tuple(map(message_of, table.messages))
    if entries or messages or table.notes or any(values.keys() - {"last_seen"} for values in changes.values()):
        return Change(table.version, entries=entries, messages=messages, notes=tuple(table.notes))
    return None
