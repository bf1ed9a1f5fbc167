"""What becomes of seats, honey and history when an account changes."""

from django.db.models import Q

from accounts.models import User
from accounts.names import name_key
from games.models import ChatMessage, Lobby, Match, Member, Player, Report, SavedPreset, Wallet
from games.services import seats
from games.services.ledger import merge_wallets
from games.services.statistics import merge_statistics
from games.services.table import LockedTable
from games.services.writes import write_table
from games.snapshots.updates import Revoke, announce

Place = Member.Place


def move_guest_to_account(guest: User, user: User) -> None:
    for code in _open_tables(guest):
        with write_table(code, closed_too=True) as table:
            _merge_at_table(table, guest.pk, user.pk)
    # Where both were in one match, the account keeps its own seat and the guest's goes unclaimed.
    Player.objects.filter(user=guest).exclude(match__players__user=user).update(user=user)
    Match.objects.filter(narrator=guest).update(narrator=user)
    Lobby.objects.filter(host=guest).update(host=user)
    SavedPreset.objects.filter(owner=guest).update(owner=user)
    Report.objects.filter(author=guest).update(author=user)
    if Wallet.objects.filter(user=guest).exists():
        merge_wallets(guest.pk, user.pk)
    merge_statistics(guest.pk, user.pk)


def forget_account(user: User) -> None:
    """Others keep their matches whole; the seat stays in them without its name."""
    for code in _open_tables(user):
        with write_table(code, closed_too=True) as table:
            if member := table.find_member(user.pk):
                _give_up_seat(table, member)
                table.change(member, name="", name_key="")
    Player.objects.filter(user=user).update(name="")
    ChatMessage.objects.filter(author__user=user).delete()
    Member.objects.filter(user=user).update(name="", name_key="", banned=False)


def show_profile(user: User) -> None:
    """Carry a new name or avatar to the tables where it is not frozen or taken."""
    for code in _open_tables(user):
        with write_table(code, closed_too=True) as table:
            member = table.find_member(user.pk)
            if member and not table.is_running:
                table.change(member, avatar=user.avatar)
                if seats.is_name_free(table, user.display_name, but=member):
                    table.change(member, name=user.display_name, name_key=name_key(user.display_name))


def close_sockets(user: User, session_key: str | None) -> None:
    for code in _open_tables(user):
        announce(code, Revoke(user.pk, session_key))


def _open_tables(user: User) -> list[str]:
    tables = Lobby.objects.filter(~Q(status=Lobby.Status.CLOSED), members__user=user.pk)
    return list(tables.order_by("pk").values_list("code", flat=True))


def _merge_at_table(table: LockedTable, guest_id: int, user_id: int) -> None:
    as_guest, as_user = table.find_member(guest_id), table.find_member(user_id)
    if as_guest is None:
        return
    keep = as_guest
    if as_user:
        keep, drop = (as_guest, as_user) if _stake(table, as_guest) > _stake(table, as_user) else (as_user, as_guest)
        _give_up_seat(table, drop)
        table.change(keep, muted=keep.muted or drop.muted)
        table.change(drop, user_id=None, banned=False)
    table.change(keep, user_id=user_id)
    if table.lobby.host_id == guest_id:
        table.lobby.host_id = user_id
    if table.lobby.acting_host_id == guest_id:
        table.lobby.acting_host_id = user_id
    if table.is_running:
        match = table.match
        for player in sorted(table.players, key=lambda player: player.member_id == keep.pk):
            if player.user_id in (guest_id, user_id):
                table.change(player, user_id=user_id if player.member_id == keep.pk else None)
        if match.narrator_id in (guest_id, user_id):
            match.narrator_id = user_id if keep.place != Place.PLAYER else None


def _stake(table: LockedTable, member: Member) -> tuple[bool, ...]:
    """Of two places held by one person, the greater is kept. A ban outweighs everything."""
    return (
        member.banned,
        member.place == Place.NARRATOR,
        table.player_of(member) is not None,
        member.place == Place.PLAYER,
        member.place != Place.GONE,
    )


def _give_up_seat(table: LockedTable, member: Member) -> None:
    player = table.player_of(member)
    seats.vacate(table, member)
    if player:
        table.change(player, removed=True, auto=False)
