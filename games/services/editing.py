"""The frame around every write to a table: lock, change, follow through, commit, and only then tell anyone."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import msgspec
from django.db import transaction
from django.utils.translation import gettext_noop

from games.live.reading import clock_of, entry_of, message_of
from games.live.updates import Advance, Reread, announce
from games.models import ChatMessage, Lobby, Match, Member, Player, TurnLog
from games.rules.contract import Refusal
from games.services import results, stand_ins
from games.services.schedule import plan_wake, queue_wake
from games.services.table import LockedTable

_MATCH_COLUMNS = [field.attname for field in Match._meta.concrete_fields]


@contextmanager
def editing(code: str, *, closed_too: bool = False) -> Iterator[LockedTable]:
    """A Refusal raised inside undoes everything."""
    with transaction.atomic():
        try:
            lobby = Lobby.objects.select_for_update(no_key=True).get(code=code)
        except Lobby.DoesNotExist:
            raise Refusal("no_such_table", gettext_noop("There is no table with that code.")) from None
        if lobby.status == Lobby.Status.CLOSED and not closed_too:
            raise Refusal("closed", gettext_noop("This table is closed."))
        table = LockedTable(lobby)
        yield table
        _follow_through(table)
        _save(table)


def _follow_through(table: LockedTable) -> None:
    """Whatever follows from a change, whichever service made it."""
    game, before = table.game, table.state_before
    if table.is_running and game.result(table.state) is None:
        moved = table.state is not before
        someone_out = moved and game.in_play(table.state) != game.in_play(before)
        if table.reshaped or someone_out or (moved and table.step.seconds is None):
            stand_ins.fill_gaps(table)
            stand_ins.pass_hosting(table)
        stand_ins.freeze_marks(table)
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
    if table.has_match:
        _save_match(table)
    ChatMessage.objects.bulk_create(table.messages)
    update: Advance | Reread
    if table.reshaped:
        if lobby.status in (Lobby.Status.OPEN, Lobby.Status.CLOSED):
            lobby.match = None
        lobby.seated = len(table.placed(Member.Place.PLAYER))
        lobby.version = table.version
        lobby.save()
        update = Reread(table.version)
    elif table.entries or table.messages:
        Lobby.objects.filter(pk=lobby.pk).update(version=table.version)
        update = Advance(table.version, messages=tuple(map(message_of, table.messages)))
        if table.entries:
            update.state, update.clock = table.match.state, clock_of(table.match, table.step)
            update.entries = tuple(map(entry_of, table.entries))
    else:
        return
    transaction.on_commit(partial(announce, lobby.code, update), robust=True)


def _save_match(table: LockedTable) -> None:
    match, stored = table.match, table.stored_match
    plan_wake(table)
    if table.state is not table.state_before:
        match.state = msgspec.to_builtins(table.state)
    changed = {name: value for name in _MATCH_COLUMNS if (value := getattr(match, name)) != stored[name]}
    if changed:
        Match.objects.filter(pk=match.pk).update(**changed)
    TurnLog.objects.bulk_create(table.entries)
    if "wake_at" in changed and match.wake_at and match.wake_queued:
        transaction.on_commit(partial(queue_wake, table.lobby.code, match.wake_at), robust=True)
