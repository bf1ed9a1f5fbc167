"""The frame around every write to a table: lock, change, follow through, commit, and only then tell anyone."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import msgspec
from django.db import transaction
from django.utils.translation import gettext_noop

from games.live.reading import clock_of, entry_of, message_of
from games.live.updates import Advance, Reread, announce
from games.models import Lobby, Match, Member, Player, batch
from games.rules.contract import Refusal
from games.services import results, stand_ins
from games.services.schedule import plan_wake, queue_wake
from games.services.table import LockedTable, lock_table

_MATCH_COLUMNS = [field.attname for field in Match._meta.concrete_fields]


@contextmanager
def editing(code: str, *, closed_too: bool = False) -> Iterator[LockedTable]:
    """A Refusal raised inside undoes everything."""
    with transaction.atomic():
        table = lock_table(code)
        if table.lobby.status == Lobby.Status.CLOSED and not closed_too:
            raise Refusal("closed", gettext_noop("This table is closed."))
        yield table
        _follow_through(table)
        _save(table)


def _follow_through(table: LockedTable) -> None:
    """Whatever follows from a change, whichever service made it."""
    game, before = table.game, table.state_before
    if table.is_running and game.result(table.state) is None:
        someone_out = table.state is not before and game.in_play(table.state) != game.in_play(before)
        stand_ins.freeze_marks(table)
        if table.reshaped or someone_out:
            stand_ins.fill_gaps(table)
            stand_ins.freeze_marks(table)  # the site may have taken over and moved on
            stand_ins.pass_hosting(table)
    if table.state is not before:
        table.match.state = msgspec.to_builtins(table.state)
    if table.is_running:
        _store_roles(table)
        if result := game.result(table.state):
            results.finish(table, result)
    if table.reshaped and not table.is_running:
        stand_ins.pass_hosting(table)


def _store_roles(table: LockedTable) -> None:
    roles = table.game.roles(table.state)
    if roles and roles != tuple(player.role for player in table.players):
        for player, role in zip(table.players, roles, strict=True):
            player.role = role
        Player.objects.bulk_update(table.players, ["role"])


def _save(table: LockedTable) -> None:
    lobby = table.lobby
    update = _update(table)
    writes = [batch.insert(row) for row in (*table.entries, *table.messages)]
    if table.reshaped:
        if lobby.status in (Lobby.Status.OPEN, Lobby.Status.CLOSED):
            lobby.match = None
        lobby.seated, lobby.version = len(table.placed(Member.Place.PLAYER)), table.version
        lobby.save()
    elif update:
        writes.append(batch.update(lobby, {"version": table.version}))
    changed = _changes_to_match(table) if table.has_match else {}
    if changed:
        writes.append(batch.update(table.match, changed))
    if writes:
        batch.run(writes)
    if update:
        transaction.on_commit(partial(announce, lobby.code, update), robust=True)
    if "wake_at" in changed and table.match.wake_at and table.match.wake_queued:
        transaction.on_commit(partial(queue_wake, lobby.code, table.match.wake_at), robust=True)


def _changes_to_match(table: LockedTable) -> dict[str, object]:
    plan_wake(table)
    match, stored = table.match, table.stored_match
    return {name: value for name in _MATCH_COLUMNS if (value := getattr(match, name)) != stored[name]}


def _update(table: LockedTable) -> Advance | Reread | None:
    if table.reshaped:
        return Reread(table.version)
    messages = tuple(map(message_of, table.messages))
    if not table.entries:
        return Advance(table.version, messages=messages) if messages else None
    entries = tuple(map(entry_of, table.entries))
    return Advance(table.version, table.match.state, clock_of(table.match, table.step), entries, messages)
