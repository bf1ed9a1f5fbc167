"""A table that lasts: its name, who keeps it, its rest between evenings, and its seasons."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext_noop

from accounts.locks import lock_user
from games.models import GameNight, Lobby, Member
from games.models.powers import Power
from games.rules.contract import Refusal
from games.services import results, scoring
from games.services.table import LockedTable
from games.services.writes import write_table
from games.snapshots.seasons import season_of

Place = Member.Place


@contextmanager
def as_keeper(code: str, user_id: int) -> Iterator[LockedTable]:
    """Looking after a table counts as coming to it."""
    with write_table(code) as table:
        table.require(user_id, Power.KEEP)
        if member := table.find_member(user_id):
            member.last_seen = table.now
        yield table


def set_name(code: str, user_id: int, name: str) -> None:
    """`name` is already clean. A blank one takes the name away."""
    with as_keeper(code, user_id) as table:
        table.lobby.name = name
        _require_name(table.lobby)


@transaction.atomic
def keep(code: str, user_id: int, name: str = "") -> None:
    """A blank `name` keeps the one that the table has."""
    lock_user(user_id)  # so that two tabs cannot both pass the limit
    with as_keeper(code, user_id) as table:
        lobby = table.lobby
        if lobby.keeper_id is None and not has_room(user_id):
            message = gettext_noop("You already keep %(most)s tables. Stop keeping one first.")
            raise Refusal("too_many_kept", message, most=settings.TABLE_MAX_KEPT)
        lobby.keeper_id, lobby.name = user_id, name or lobby.name
        _require_name(lobby)


def stop_keeping(code: str, user_id: int) -> None:
    with as_keeper(code, user_id) as table:
        release(table)


def start_season(code: str, user_id: int) -> None:
    """The standings begin again. A season in which nothing was played is new already."""
    with as_keeper(code, user_id) as table:
        require_kept(table)
        table.require_between_matches()
        if season_of(table.lobby).exists():
            scoring.put_evening_away(table)
            table.lobby.season_started_at = table.now


def has_room(user_id: int) -> bool:
    return Lobby.objects.filter(keeper=user_id).count() < settings.TABLE_MAX_KEPT


def require_kept(table: LockedTable) -> None:
    if table.lobby.keeper_id is None:
        raise Refusal("not_kept", gettext_noop("Only a kept table has game nights and seasons."))


def give(table: LockedTable, member: Member) -> None:
    if not has_room(member.user_id or 0):
        message = gettext_noop("%(name)s already keeps %(most)s tables, and cannot take another.")
        raise Refusal("too_many_kept", message, name=member.name, most=settings.TABLE_MAX_KEPT)
    table.lobby.keeper_id = member.user_id


def pass_on(table: LockedTable) -> None:
    """Its keeper is leaving the site. It goes to tonight's host, or else to whoever came last and has room for it."""
    lobby = table.lobby
    heirs = [m for m in table.members if m.user_id not in (None, lobby.keeper_id) and m.place != Place.SCREEN]
    for heir in sorted(heirs, key=lambda m: (m.user_id == lobby.host_id, m.last_seen), reverse=True):
        if not (heir.banned or heir.removed) and heir.user and heir.user.is_active and has_room(heir.user.pk):
            lobby.keeper_id = heir.user_id
            return
    release(table)


def release(table: LockedTable) -> None:
    """Make it an ordinary table, which closes once everyone has gone."""
    if table.lobby.keeper_id:
        GameNight.objects.filter(lobby=table.lobby).delete()
        table.lobby.keeper_id, table.lobby.resting = None, False


def rest(table: LockedTable) -> None:
    """Everyone has gone home. Their seats are freed, so that the next evening deals in only those who come."""
    lobby = table.lobby
    if table.is_running:
        results.abandon(table)
    scoring.put_evening_away(table)
    lobby.status, lobby.resting, lobby.game_vote = Lobby.Status.OPEN, True, None
    lobby.host_id, lobby.acting_host_id = lobby.keeper_id, None
    for member in table.members:
        if member.kind == Member.Kind.PERSON:
            table.change(member, place=Place.GONE, presence=Member.Presence.ABSENT, ready=False)


def _require_name(lobby: Lobby) -> None:
    if lobby.keeper_id and not lobby.name:
        raise Refusal("no_name", gettext_noop("A kept table needs a name."), field="name")
