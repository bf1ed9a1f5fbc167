"""Asking for a seat whose browser is lost, and the host's answer."""

import math

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_noop

from accounts.locks import lock_user, try_lock_user
from games.models import Lobby, Match, Member, Player, SeatRequest
from games.models.powers import Power
from games.rules.contract import Refusal
from games.services import seat_moves
from games.services.changes import Extent
from games.services.table import LockedTable
from games.services.writes import write_table
from games.snapshots.reading import members_of


def silent_places(lobby: Lobby) -> list[Member]:
    """The places that can be asked for, by the marks that everyone sees. Those stand still at night."""
    match = Match.objects.defer("state").filter(pk=lobby.match_id or 0, status=Match.Status.RUNNING).first()
    players = list(match.players.all()) if match else []
    members = list(lobby.members.filter(~Q(place=Member.Place.GONE) | Q(pk__in=[p.member_id for p in players])))
    online = {member.number for member in members_of(members, match, players) if member.online}
    return [member for member in members if member.number not in online and _has_place(member, players)]


@transaction.atomic
def ask(code: str, user_id: int, number: int) -> None:
    """A user has one request at a table. Asking again for the same place keeps it."""
    lock_user(user_id)
    with write_table(code) as table:
        member = table.numbered(number)
        _check_place(table, member)
        seat_moves.check_taker(table, member, user_id)
        if member not in silent_places(table.lobby):
            raise Refusal("in_contact", gettext_noop("That seat is still in use in another browser."))
        requests = SeatRequest.current(table.lobby.pk)
        if requests.filter(user=user_id, declined=True).exists():
            raise Refusal("declined", gettext_noop("The host did not give you the seat."))
        if requests.filter(user=user_id, member=member).exists():
            return
        requests.filter(user=user_id).delete()
        if requests.filter(declined=False).count() >= settings.SEAT_MAX_REQUESTS:
            message = gettext_noop("The host already has %(most)s requests to answer. Try again in a moment.")
            raise Refusal("too_many_requests", message, most=settings.SEAT_MAX_REQUESTS)
        SeatRequest.objects.create(member=member, user_id=user_id, created_at=table.now)
        table.changes.include(Extent.ALL)


def withdraw(code: str, user_id: int) -> None:
    with write_table(code) as table:
        if SeatRequest.current(table.lobby.pk).filter(user=user_id, declined=False).delete()[0]:
            table.changes.include(Extent.ALL)


@transaction.atomic
def agree(code: str, user_id: int, request_id: int) -> None:
    asker_id = SeatRequest.objects.filter(pk=request_id).values_list("user", flat=True).first()
    asker_is_there = asker_id is not None and try_lock_user(asker_id, is_active=True)
    with write_table(code) as table:
        table.require(user_id, Power.GIVE_SEAT)
        request = SeatRequest.current(table.lobby.pk).filter(pk=request_id, user=asker_id, declined=False).first()
        if request is None or not asker_is_there:
            raise Refusal("no_such_request", gettext_noop("That request has been answered, or has expired."))
        member = table.numbered(request.member.number)
        _check_place(table, member)
        _require_out_of_contact(table, member)
        seat_moves.move_seat(table, member, request.user_id)


def decline(code: str, user_id: int, request_id: int) -> None:
    with write_table(code) as table:
        table.require(user_id, Power.GIVE_SEAT)
        SeatRequest.objects.filter(member__lobby=table.lobby, pk=request_id).update(declined=True)
        table.changes.include(Extent.ALL)  # also takes an expired one off the host's page


def delete_old_requests() -> None:
    SeatRequest.objects.filter(created_at__lt=timezone.now() - settings.SEAT_REQUEST_LIFETIME).delete()


def _has_place(member: Member, players: list[Player]) -> bool:
    """Whether there is anything to take: a person's place, or a seat that the running match keeps for them."""
    if member.user_id is None or member.place == Member.Place.SCREEN:
        return False
    return member.place != Member.Place.GONE or any(p.member_id == member.pk and not p.removed for p in players)


def _check_place(table: LockedTable, member: Member) -> None:
    if not _has_place(member, table.players if table.is_running else []):
        raise Refusal("seat_gone", gettext_noop("That seat has been given up."))
    # The table would go with it, on the word of someone who only borrows its powers.
    if member.user and member.user_id == table.lobby.host_id and not member.user.is_guest:
        message = gettext_noop("The host's seat belongs to an account. Sign in to get it back.")
        raise Refusal("host_has_account", message)


def _require_out_of_contact(table: LockedTable, member: Member) -> None:
    if table.is_running and table.step.hushed and not table.match.paused_at:  # the answer would show who is awake
        raise Refusal("hushed", gettext_noop("A seat cannot be given at night. Wait for dawn, or pause the game."))
    wait = (member.last_seen + settings.TABLE_ABSENT_AFTER - table.now).total_seconds()
    if wait > 0 and member.place != Member.Place.GONE:
        message = gettext_noop("That seat has not been out of contact for long enough. Try again in %(seconds)s s.")
        raise Refusal("in_contact", message, seconds=math.ceil(wait))
