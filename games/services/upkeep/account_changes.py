"""What becomes of seats, honey and history when an account changes."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.locks import try_lock_user
from accounts.models import User
from games.models import (
    ChatMessage,
    Lobby,
    Match,
    Member,
    Notebook,
    Place,
    Player,
    Report,
    SeatMove,
    SeatRequest,
    Wallet,
)
from games.services.alerts.contacts import merge_contacts
from games.services.daily.attempts import merge_attempts
from games.services.economy.hats import show_hat
from games.services.economy.ledger import merge_wallets
from games.services.economy.statistics import merge_statistics
from games.services.kept import keepers
from games.services.lobby import hosting
from games.services.lobby.presets import merge_presets
from games.services.match.notebooks import merge_notebooks
from games.services.seats import mergers, places
from games.services.table.log import notice
from games.services.table.store import write_table
from games.services.table.working import WorkingTable
from games.snapshots.updates import Revoke, announce

SHOWN_FIELDS = frozenset({"display_name", "avatar"})
_HEIRS_FIRST = (Place.NARRATOR, Place.PLAYER, Place.SPECTATOR, Place.GONE, Place.SCREEN)


def move_guest_to_account(guest: User, user: User) -> None:
    for code in _lock_tables(guest):
        with write_table(code, closed_too=True) as table:
            _merge_at_table(table, guest.pk, user.pk)
            table.needs_reread = True  # for the updates below
    # Where both were in one match, the account keeps its own seat and the guest's goes unclaimed.
    Player.objects.filter(user=guest).exclude(match__players__user=user).update(user=user)
    Match.objects.filter(narrator=guest).update(narrator=user)
    Lobby.objects.filter(host=guest).update(host=user)
    Lobby.objects.filter(keeper=guest).update(keeper=user)
    Lobby.objects.filter(guardian=guest).update(guardian=user)
    SeatMove.objects.filter(former_user=guest).update(former_user=user)
    SeatRequest.objects.filter(user=guest).update(user=user)
    merge_contacts(guest.pk, user.pk)
    merge_presets(guest.pk, user.pk)
    merge_notebooks(guest.pk, user.pk)
    Report.objects.filter(author=guest).update(author=user)
    if Wallet.objects.filter(user=guest).exists():
        merge_wallets(guest.pk, user.pk)
        show_hat(user.pk)
    merge_attempts(guest.pk, user.pk)
    merge_statistics(guest.pk, user.pk)


def leave_every_table(user: User) -> None:
    """Their seats go to bots for good. Someone else hosts their tables, and those that they kept await a keeper."""
    for code in _lock_tables(user):
        with write_table(code, closed_too=True) as table:
            if member := table.find_member(user.pk):
                places.give_up(table, member)
                member.coming_at = None
            table.needs_reread = True  # deleting the user will change its rows
        # That write passes the table on if it can, but not at night or when nobody is in contact.
        with write_table(code, closed_too=True) as table:
            if table.lobby.keeper_id == user.pk:
                keepers.step_down(table)
            if table.lobby.acting_host_id == user.pk:
                table.lobby.acting_host_id = None
            if table.lobby.host_id == user.pk:
                _pass_on_or_close(table)


def forget_account(user: User) -> None:
    """Others keep their matches whole; the seat stays in them without its name or hat."""
    leave_every_table(user)
    Wallet.objects.filter(user=user).update(hat="")
    for code in _open_tables(user):
        with write_table(code, closed_too=True) as table:
            if member := table.find_member(user.pk):
                table.change(member, name="", name_key="", typed_name="", hat="")
    Player.objects.filter(user=user).update(name="", hat="", best_before=None)
    Match.objects.filter(narrator=user).update(former_narrator="")
    ChatMessage.objects.filter(author__user=user).delete()
    Notebook.objects.filter(user=user).delete()
    Member.objects.filter(user=user).update(name="", name_key="", typed_name="", hat="", banned=False)


@transaction.atomic
def retire_guest(guest: User) -> None:
    """Their session has run out. They did not ask to be forgotten, so their friends' matches keep their name."""
    if try_lock_user(guest.pk, is_guest=True):
        leave_every_table(guest)
        Member.objects.filter(user=guest).update(banned=False)
        Match.objects.filter(narrator=guest, family=False).update(former_narrator=guest.display_name)
        guest.delete()


def show_profile(user: User, fields: Collection[str] = SHOWN_FIELDS) -> None:
    """Carry the name or avatar, if it is among `fields`, to the tables where it is not frozen or taken."""
    for code in _open_tables(user) if SHOWN_FIELDS.intersection(fields) else ():
        with write_table(code, closed_too=True) as table:
            member = table.find_member(user.pk)
            if member is None or table.is_running:
                continue
            if "display_name" in fields and table.lobby.family:
                table.change(member, typed_name=user.display_name)
            elif "display_name" in fields and places.is_name_free(table, user.display_name, but=member):
                places.set_name(table, member, user.display_name)
            if "avatar" in fields and user.avatar not in places.held_avatars(table.members):
                table.change(member, avatar=user.avatar)
                places.settle_avatar(table, member)


def close_sockets(user: User, session_key: str | None) -> None:
    for code in _open_tables(user):
        announce(code, Revoke(user.pk, session_key))


def _open_tables(user: User) -> QuerySet[Lobby, str]:
    """Someone whose seat has moved is no member, but may keep the table or be in its last result."""
    theirs = Q(pk__in=Member.objects.filter(user=user.pk).values("lobby")) | Q(keeper=user.pk)
    theirs |= Q(match__in=Player.objects.filter(user=user.pk).values("match"))
    tables = Lobby.objects.filter(theirs).exclude(status=Lobby.Status.CLOSED)
    return tables.order_by("pk").values_list("code", flat=True)


def _lock_tables(user: User) -> list[str]:
    """All at once: a write to the first may end a match and lock wallets, which come after tables."""
    codes = list(_open_tables(user))
    list(Lobby.objects.filter(code__in=codes).order_by("pk").select_for_update(no_key=True).values("pk"))
    return codes


def _pass_on_or_close(table: WorkingTable) -> None:
    """The heir is chosen by place alone, which shows nobody who is awake."""
    heirs = [m for m in table.members if m.user_id and (m.place != Place.GONE or table.player_of(m))]
    if not heirs and table.lobby.lasts:
        table.lobby.host_id = table.lobby.keeper_id
        return
    if not heirs:
        hosting.close_locked(table)
        return
    heir = min(heirs, key=lambda member: (_HEIRS_FIRST.index(member.place), member.muted))
    table.lobby.host_id, table.lobby.acting_host_id = heir.user_id, None
    notice(table, "new_host", heir)


def _merge_at_table(table: WorkingTable, guest_id: int, user_id: int) -> None:
    if table.lobby.guardian_id == guest_id:
        table.lobby.guardian_id = user_id
    as_guest, as_user = table.find_member(guest_id), table.find_member(user_id)
    if as_guest is None:
        return
    if table.lobby.keeper_id in (guest_id, user_id):  # a keeper is never banned from their table
        for member in filter(None, (as_guest, as_user)):
            table.change(member, banned=False, removed=False)
    keep = as_guest
    if as_user:
        keep, drop = (as_guest, as_user) if _stake(table, as_guest) > _stake(table, as_user) else (as_user, as_guest)
        mergers.absorb(table, drop, keep)
    table.change(keep, user_id=user_id)
    table.lobby.replace_as_host(guest_id, user_id)
    if table.lobby.keeper_id == guest_id:
        table.lobby.keeper_id = user_id
    if table.is_running:
        match = table.match
        for player in sorted(table.players, key=lambda player: player.member_id == keep.pk):
            if player.user_id in (guest_id, user_id):
                table.change(player, user_id=user_id if player.member_id == keep.pk else None)
        if match.narrator_id in (guest_id, user_id):
            match.narrator_id = user_id if keep.place != Place.PLAYER else None


def _stake(table: WorkingTable, member: Member) -> tuple[bool, ...]:
    """Of two places held by one person, the greater is kept. A ban outweighs everything."""
    return (
        member.banned,
        member.place == Place.NARRATOR,
        table.player_of(member) is not None,
        member.place == Place.PLAYER,
        member.place != Place.GONE,
    )
