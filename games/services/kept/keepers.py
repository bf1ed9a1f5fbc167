"""A table that lasts: its name, who keeps it, its rest between evenings, and its seasons."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext_noop

from accounts.locks import lock_user
from games.models import GameNight, Lobby, Member, Place
from games.models.powers import Power
from games.rules.contract import Refusal
from games.services.evening import scoring
from games.services.match import results
from games.services.seats import mergers, places, regulars, seat_moves
from games.services.table.store import using, write_table
from games.services.table.working import WorkingTable
from games.snapshots.seasons import season_of


@contextmanager
def as_keeper(code: str, user_id: int) -> Iterator[WorkingTable]:
    """Looking after a table counts as coming to it."""
    with using(Power.KEEP, code, user_id) as table:
        if member := table.find_member(user_id):
            member.last_seen = table.now
        yield table


def set_name(code: str, user_id: int, name: str) -> None:
    """`name` is already clean. A blank one takes the name away."""
    with as_keeper(code, user_id) as table:
        table.lobby.name = name
        _check_name(table.lobby)


def set_name_as_staff(code: str, name: str) -> None:
    with write_table(code, closed_too=True) as table:
        lobby = table.lobby
        if lobby.family:  # the name that would come back
            lobby.put_aside = lobby.put_aside | {"name": name}
        else:
            lobby.name = name
            _check_name(lobby)


@transaction.atomic
def keep(code: str, user_id: int, name: str = "") -> None:
    """A blank `name` keeps the one that the table has."""
    lock_user(user_id)  # so that two tabs cannot both pass the limit
    with as_keeper(code, user_id) as table:
        lobby = table.lobby
        if lobby.keeper_id is None and not regulars.may_keep_another(user_id):
            message = gettext_noop("You already keep %(most)s tables. Stop keeping one first.")
            raise Refusal("too_many_kept", message, most=settings.TABLE_MAX_KEPT)
        lasted = lobby.lasts
        lobby.keeper_id, lobby.awaits_keeper, lobby.name = user_id, False, name or lobby.name
        _check_name(lobby)
        if not lasted:
            places.tell_namesakes_apart(table)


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


def join_records(code: str, user_id: int, one: int, other: int) -> Member:
    """The record that results has the name of `one`, and goes to the browser that is likeliest to be in use."""
    with as_keeper(code, user_id) as table:
        table.require_between_matches()
        pair = table.numbered(one), table.numbered(other)
        if one == other or len(regulars.among(table.lobby, pair)) < 2:
            raise Refusal("not_two_records", "Choose two different people from the list.")
        if any(member.banned for member in pair):
            raise Refusal("banned", "One of them is banned from this table. Lift the ban first.")
        dropped, kept = sorted(pair, key=lambda member: _in_use(table, member))
        if kept.user_id:
            seat_moves.succeed(table, dropped, kept.user_id)
        mergers.absorb(table, dropped, kept)
        places.take_name(table, kept, pair[0].name)
    return kept


def require_kept(table: WorkingTable) -> None:
    if table.lobby.keeper_id is None:
        raise Refusal("not_kept", "Only a kept table has game nights and seasons.")


def step_down(table: WorkingTable) -> None:
    """Nobody is made keeper unasked. The table, its season and its night wait for a host who chooses to keep it."""
    lobby = table.lobby
    if any(member.user_id not in (None, lobby.keeper_id) for member in regulars.among(lobby, lobby.members.all())):
        lobby.keeper_id, lobby.awaits_keeper = None, True
    else:
        release(table)


def release(table: WorkingTable) -> None:
    """Make it an ordinary table, which closes once everyone has gone."""
    lobby = table.lobby
    if lobby.lasts:
        GameNight.objects.filter(lobby=lobby).delete()
        lobby.keeper_id, lobby.awaits_keeper, lobby.resting = None, False, False


def rest(table: WorkingTable) -> None:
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


def _check_name(lobby: Lobby) -> None:
    if lobby.family and lobby.name:
        raise Refusal("family_table", "A family table shows nothing typed, so it has no name.", field="name")
    if lobby.keeper_id and not lobby.name and not lobby.family:
        raise Refusal("no_name", "A kept table needs a name.", field="name")


def _in_use(table: WorkingTable, member: Member) -> tuple[object, ...]:
    keeps = member.user_id is not None and member.user_id == table.lobby.keeper_id
    has_account = member.user is not None and not member.user.is_guest
    return keeps, member.is_present, has_account, member.user_id is not None, member.last_seen
