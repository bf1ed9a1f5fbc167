"""Giving a member's place to another user, under the table's lock. Links and requests both end here.

The Member row stays, with its name, chat and points. Nothing of the former user's account goes with it.
"""

from django.conf import settings
from django.utils.translation import gettext_noop

from accounts.profiles import remember_guest
from games.models import Member, Place, SeatMove, SeatRequest
from games.rules.contract import PUBLIC, Refusal
from games.services.alerts import contacts
from games.services.economy.ledger import locked_wallet
from games.services.seats import regulars
from games.services.table.log import notice
from games.services.table.working import WorkingTable


def check_claimant(table: WorkingTable, member: Member, user_id: int) -> None:
    own = table.find_member(user_id)
    if own is member:
        raise Refusal("own_seat", "This browser has that seat already.")
    if own and own.banned:
        raise Refusal("banned", "Someone who is banned from this table cannot take a seat.")


def check_taker(table: WorkingTable, member: Member, user_id: int) -> None:
    check_claimant(table, member, user_id)
    own = table.find_member(user_id)
    if table.is_running and table.rules.has_secrets and _knows_another_role(table, member, user_id):
        raise Refusal("seen_a_role", "Nobody who has seen another role in this match can take a seat.")
    if own and (own.place in (Place.PLAYER, Place.NARRATOR) or _takes_part(table, own)):
        raise Refusal("two_seats", "One person cannot have two seats at a table.")


def move_seat(table: WorkingTable, member: Member, user_id: int) -> None:
    """The caller has locked the user. The former user's pages find themselves at no table, and are closed."""
    check_taker(table, member, user_id)
    former_id = member.user_id
    player = table.player_of(member)
    if player and player.seat in table.match.definition.economy.items_chosen(table.state):
        # It is paid for when it is rolled, by whoever has the seat then.
        raise Refusal("die_chosen", "That seat has a custom die in play. Try again after this round.")
    place = Place.PLAYER if player else member.place  # they may have left a seat that the match keeps
    match = table.match if _takes_part(table, member) else None
    SeatMove.objects.create(member=member, former_user_id=former_id, match=match)
    succeed(table, member, user_id)
    _hand_over_notebook(table, former_id, user_id)
    if former_id:
        contacts.end_unless_needed(former_id, table.lobby)
    if own := table.find_member(user_id):
        member.muted = member.muted or own.muted
        table.change(own, place=Place.GONE, user_id=None, coming_at=None)
    table.change(member, user_id=user_id, kind=Member.Kind.PERSON, place=place, removed=False, last_seen=table.now)
    if place != Place.GONE:
        table.change(member, moved=True, presence=Member.Presence.ONLINE)
    if match and match.narrator_id == former_id:
        match.narrator_id = user_id
    if player:
        locked_wallet(user_id)
        table.change(player, user_id=user_id, held=False, misses=0, active_round=table.step.round)
    remember_guest(user_id, member.name, member.avatar)


def succeed(table: WorkingTable, member: Member, user_id: int) -> None:
    """The member's offices pass to this user, and whoever else asked for their place is refused."""
    lobby = table.lobby
    SeatRequest.objects.filter(member__lobby=lobby, user=user_id).delete()
    SeatRequest.current(lobby.pk).filter(member=member).update(declined=True, created_at=table.now)
    if lobby.is_kept_through(member):
        if not regulars.may_keep_another(user_id):
            message = gettext_noop("That seat keeps this table, and nobody can keep more than %(most)s tables.")
            raise Refusal("too_many_kept", message, most=settings.TABLE_MAX_KEPT)
        lobby.keeper_id = user_id
    lobby.replace_as_host(member.user_id, user_id)


def take_back(table: WorkingTable, keeper_id: int, name: str) -> Member | None:
    """The record called `name` that the keeper once moved to another browser, unless it is in use there."""
    if table.is_running:
        return None
    for member in regulars.called(table.lobby, table.look_up(place=Place.GONE, moves__former_user=keeper_id), name):
        if not member.banned:
            move_seat(table, member, keeper_id)
            return member
    return None


def tell_of_moved_seats(table: WorkingTable) -> None:
    """At night it would show who is awake, so it waits for dawn."""
    for member in () if table.step.hushed else table.members:
        if member.moved:
            member.moved = False
            notice(table, "moved", member)


def _hand_over_notebook(table: WorkingTable, former_id: int | None, user_id: int) -> None:
    """It goes with the place. Whoever gave up a part in the match may know a role, so they count as having looked."""
    if not table.is_running or former_id is None:
        return
    notebooks = table.match.notebooks
    notebooks.filter(user=user_id).delete()
    notebooks.filter(user=former_id).update(user=user_id)
    if table.viewer(former_id) != PUBLIC:
        notebooks.create(user_id=former_id, looked_in=0)


def _takes_part(table: WorkingTable, member: Member) -> bool:
    """In the running match, even if they have since been removed or replaced."""
    if not table.is_running:
        return False
    narrates = member.user_id is not None and member.user_id == table.match.narrator_id
    return narrates or any(player.member_id == member.pk for player in table.players)


def _knows_another_role(table: WorkingTable, member: Member, user_id: int) -> bool:
    own = table.find_member(user_id)
    earlier = SeatMove.objects.filter(match=table.match, former_user=user_id).exclude(member=member)
    return (own is not None and _takes_part(table, own)) or earlier.exists()
