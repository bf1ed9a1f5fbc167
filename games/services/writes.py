"""How a table is written to: lock it, change it, apply what follows, commit, and only then tell anyone."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

import msgspec
from django.db import connection, transaction
from django.utils.translation import gettext_noop

from config.ops.unavailable import after_commit
from games.models import Lobby, Member, MoveReceipt, batch
from games.rules.contract import Refusal
from games.services import absence, hands, items, lending, queue, results, seat_moves, switching
from games.services.changes import Extent
from games.services.schedule import plan_wake, queue_wake
from games.services.table import LockedTable, lock_table
from games.snapshots.reading import clock_of, entry_of, members_of, message_of, roster_of
from games.snapshots.updates import Advance, Reread, announce, table_updating

_sqlite_turn = threading.RLock()  # what follows a commit may write again


@contextmanager
def write_table(code: str, *, closed_too: bool = False, receipt: MoveReceipt | None = None) -> Iterator[LockedTable]:
    """A Refusal raised inside undoes everything. So does a `receipt` that exists already, with IntegrityError."""
    with _turn_to_write(), transaction.atomic():
        table = lock_table(code)
        yield table if closed_too else require_open(table)
        statements, update = conclude(table, receipt)
        if statements:
            batch.run(statements)
        tell(table, update)


def _turn_to_write() -> AbstractContextManager[object]:
    """SQLite has one lock, and whoever finds it taken sleeps for longer each time. Here they queue instead."""
    return _sqlite_turn if connection.vendor == "sqlite" and not connection.in_atomic_block else nullcontext()


def require_open(table: LockedTable) -> LockedTable:
    if table.lobby.status == Lobby.Status.CLOSED:
        raise Refusal("closed", gettext_noop("This table is closed."))
    return table


def _apply_consequences(table: LockedTable) -> None:
    """Whatever follows from a change, whichever service made it."""
    if table.is_running and table.rules.result(table.state) is None:
        in_play = table.rules.in_play
        someone_out = table.state_changed and in_play(table.state) != in_play(table.state_before)
        absence.freeze_marks(table)
        if someone_out or table.changes.extent() >= Extent.ROSTER:
            absence.cover_absences(table)
            absence.freeze_marks(table)  # the site may have taken over and moved on
            lending.pass_hosting(table)
            seat_moves.tell_of_moved_seats(table)
    if table.state_changed:
        table.match.state = msgspec.to_builtins(table.state)
        items.spend_used_dice(table)
    if table.is_running:
        for player, role in zip(table.players, table.rules.roles(table.state), strict=False):
            player.role = role
        if result := table.rules.result(table.state):
            results.finish(table, result)
    if not table.is_running and table.changes.extent() >= Extent.ROSTER:
        switching.count_vote_if_complete(table)
        queue.seat_the_queue(table)  # after all that can free a seat
        lending.pass_hosting(table)
    if table.lobby.on_call and table.changes.extent() >= Extent.STATE:
        hands.lower_silenced_hands(table)


def conclude(table: LockedTable, receipt: MoveReceipt | None) -> tuple[list[batch.Statement], Advance | Reread | None]:
    """Apply what follows from a change. Gives the statements that save it all, and what to tell the hubs."""
    _apply_consequences(table)
    lobby, extent = table.lobby, table.changes.extent()
    if extent >= Extent.ROSTER:
        lobby.seated = len(table.placed(Member.Place.PLAYER))
    if lobby.status in (Lobby.Status.OPEN, Lobby.Status.CLOSED):
        lobby.match_id = None
    if table.has_match:
        plan_wake(table)
    if update := _update(table, extent):
        lobby.version = table.version
    if receipt:
        receipt.lobby_id = lobby.pk
    new_rows = [*([receipt] if receipt else []), *table.entries, *table.messages]
    statements = [*map(batch.insert, new_rows), *table.changes.unsaved()]
    if isinstance(update, Advance):
        table_updating.send(None, code=lobby.code, advance=update)
    return statements, update


def tell(table: LockedTable, update: Advance | Reread | None) -> None:
    """The hubs and Celery hear of a write once it is committed."""
    lobby = table.lobby
    if update:
        # A hub that listens under a code that has just changed finds no table, and has its pages load again.
        after_commit(announce, table.changes.as_read(lobby)["code"], update)
    if table.has_match and table.match.wake_queued and (wake_at := table.changes.of(table.match).get("wake_at")):
        after_commit(queue_wake, lobby.code, wake_at)


def _update(table: LockedTable, extent: Extent) -> Advance | Reread | None:
    if extent == Extent.ALL:
        return Reread(table.version)
    if extent == Extent.NONE and not table.messages and not table.notes:
        return None
    update = Advance(
        table.version, entries=tuple(map(entry_of, table.entries)), messages=tuple(map(message_of, table.messages))
    )
    update.notes = tuple(table.notes)
    match = table.match if table.has_match else None
    if match and extent >= Extent.STATE:
        update.state, update.clock = match.state, clock_of(match, table.step)
    if extent >= Extent.ROSTER:
        update.members = members_of(table.members, match, table.players)
        update.roster = roster_of(match, table.players, table.members) if match else None
    return update
