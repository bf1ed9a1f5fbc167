"""A move in one round trip: apply it to this process's copy of the table, and save it if the table is still that.

Whatever that cannot settle is done again under the lock: a stale copy, a refusal, or the need for any other row.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

from django.db import connection, transaction

from games.models import Lobby, MoveReceipt, batch
from games.rules.contract import Refusal
from games.services import recent, writes
from games.services.recent import Recent
from games.services.table import LockedTable, lock_table

T = TypeVar("T")


class NeedsLock(Exception):
    pass


def write_move(code: str, change: Callable[[LockedTable], T], receipt: MoveReceipt | None) -> T:
    """As `write_table` round `change`, which may be called twice and must change nothing but the table."""
    if connection.vendor != "postgresql" or connection.in_atomic_block:  # SQLite has no round trips to save
        with writes.write_table(code, receipt=receipt) as table:
            return change(table)
    if copy := recent.take(code):
        with suppress(NeedsLock, Refusal, transaction.TransactionManagementError):  # the last is a row lock
            return _on_copy(copy, change, receipt)
    with transaction.atomic():
        table = writes.require_open(lock_table(code))
        result = change(table)
        statements, update = writes.conclude(table, receipt)
        *_, [(marks,)] = batch.run([*statements, recent.marks_of(table.match)])
        writes.tell(table, update)
    _keep(table, marks)
    return result


def _on_copy(copy: Recent, change: Callable[[LockedTable], T], receipt: MoveReceipt | None) -> T:
    table = LockedTable(copy.lobby)
    table.use_match(copy.match, copy.players)
    table.state_before = copy.state
    with connection.execute_wrapper(_refuse_query):
        result = change(table)
        statements, update = writes.conclude(table, receipt)
    # Outside a transaction, statements that are sent together are one.
    _, saved, [(marks,)] = batch.run(
        [
            batch.lock(Lobby, copy.lobby.pk),
            batch.only_if(recent.is_unchanged(copy), statements),
            recent.marks_of(copy.match),
        ]
    )
    if not saved:
        raise NeedsLock
    writes.tell(table, update)
    _keep(table, marks)
    return result


def _refuse_query(*query: Any) -> NoReturn:
    raise NeedsLock


def _keep(table: LockedTable, marks: str) -> None:
    if table.is_running:
        recent.keep(Recent(table.lobby, table.match, table.players, table.state, marks))
