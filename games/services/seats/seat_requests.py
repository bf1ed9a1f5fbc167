"""Asking for a seat or a regular's record whose browser is lost, and the host's or the keeper's answer."""

import math
from collections.abc import Sequence

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from accounts.locks import lock_user, try_lock_user
from accounts.profiles import remember_guest
from games.models import Alert, Lobby, Member, Place, Player, SeatRequest
from games.models.paces import Pace, absence_at
from games.models.powers import Power
from games.rules.contract import Refusal
from games.services.match import news
from games.services.seats import mergers, places, regulars, seat_moves
from games.services.table.store import write_table
from games.services.table.working import WorkingTable
from games.snapshots.reading import load_table
from games.snapshots.showing import members_of
from games.snapshots.table import Table


def silent_places(lobby: Lobby) -> list[Member]:
    """The places that can be asked for, by the marks that everyone sees. Those stand still at night."""
    if (table := load_table(lobby.code)) is None:
        return []
    players = table.players if table.lobby.status == Lobby.Status.PLAYING else ()
    in_use = _seen_in_use(table)
    return [member for member in table.members if member.number not in in_use and _has_place(member, players)]


def _seen_in_use(table: Table) -> set[int]:
    """Where no mark shows who is offline, any place can be asked for."""
    return set() if table.lobby.absence.is_normal else {member.number for member in members_of(table) if member.online}


def records_called(lobby: Lobby, name: str) -> list[Member]:
    """Those that can be asked for. They are found by name, since a locked table lists its regulars to nobody.

    A family table's names are the site's, and tell a stranger nothing. It lists them all, for a child to know by sight.
    """
    if lobby.family:
        away = lobby.members.filter(place=Place.GONE).select_related("user")
        return [member for member in regulars.among(lobby, away) if _is_lost(member)]
    gone = lobby.members.filter(place=Place.GONE) if name else []
    return [member for member in regulars.called(lobby, gone, name) if _is_lost(member)]


@transaction.atomic
def ask(code: str, user_id: int, number: int) -> None:
    """A user has one request at a table. Asking again for the same place keeps it."""
    lock_user(user_id)
    with write_table(code) as table:
        member = table.numbered(number)
        if for_record := _is_record(table, member):
            seat_moves.check_claimant(table, member, user_id)
        else:
            _check_place(table, member)
            seat_moves.check_taker(table, member, user_id)
            if number in _seen_in_use(table.before):
                raise Refusal("in_contact", "That seat is still in use in another browser.")
        requests = SeatRequest.current(table.lobby.pk)
        if requests.filter(user=user_id, declined=True).exists():
            raise Refusal("declined", "The host did not give you the seat.")
        if requests.filter(user=user_id, member=member).exists():
            return
        SeatRequest.objects.filter(member__lobby=table.lobby, user=user_id).delete()
        most = settings.RECORD_MAX_REQUESTS if for_record else settings.SEAT_MAX_REQUESTS
        if requests.filter(declined=False, for_record=for_record).count() >= most:
            message = gettext_noop("The host already has %(most)s requests to answer. Try again in a moment.")
            raise Refusal("too_many_requests", message, most=most)
        SeatRequest.objects.create(member=member, user_id=user_id, for_record=for_record, created_at=table.now)
        table.needs_reread = True
        if not for_record:
            news.tell_of_question(table, Alert.Kind.SEAT_ASKED, {table.lobby.in_charge_id, member.user_id})


def withdraw(code: str, user_id: int) -> None:
    with write_table(code) as table:
        if SeatRequest.current(table.lobby.pk).filter(user=user_id, declined=False).delete()[0]:
            table.needs_reread = True


@transaction.atomic
def agree(code: str, user_id: int, request_id: int) -> None:
    asker_id = SeatRequest.objects.filter(pk=request_id).values_list("user", flat=True).first()
    asker_is_there = asker_id is not None and try_lock_user(asker_id, is_active=True)
    with write_table(code) as table:
        _require_say(table, user_id, request_id)
        request = SeatRequest.current(table.lobby.pk).filter(pk=request_id, user=asker_id, declined=False).first()
        if request is None or not asker_is_there:
            raise _no_such_request()
        member = table.numbered(request.member.number)
        if request.for_record:
            _give_record(table, member, request.user_id)
        else:
            _check_place(table, member)
            _require_out_of_contact(table, member)
            seat_moves.move_seat(table, member, request.user_id)


def decline(code: str, user_id: int, request_id: int) -> None:
    with write_table(code) as table:
        _require_say(table, user_id, request_id)
        SeatRequest.current(table.lobby.pk).filter(pk=request_id).update(declined=True, created_at=table.now)
        table.needs_reread = True  # also takes an expired one off the host's page


def delete_old_requests() -> None:
    now = timezone.now()
    for pace in Pace:
        expired = SeatRequest.objects.filter(created_at__lt=now - absence_at(pace).request_lasts)
        expired.filter(for_record=False, member__lobby__pace=pace).delete()
    SeatRequest.objects.filter(created_at__lt=now - settings.RECORD_REQUEST_LIFETIME).delete()


def _require_say(table: WorkingTable, user_id: int, request_id: int) -> None:
    """A seat is the host's to give, and a record the keeper's. A keeper who is locked out needs someone else."""
    lobby = table.lobby
    request = SeatRequest.objects.filter(member__lobby=lobby, pk=request_id).first()
    if request is None:
        if not lobby.is_kept_by(user_id):
            table.require(user_id, Power.GIVE_SEAT)
    elif not request.for_record:
        table.require(user_id, Power.GIVE_SEAT)
    elif lobby.is_kept_by(user_id) or not lobby.is_kept_by(request.member.user_id):
        table.require(user_id, Power.KEEP)
    else:
        table.require(user_id, Power.GIVE_SEAT)
        # Whoever comes first to a resting table hosts it, and could be asking from a second browser.
        if user_id == request.user_id or not regulars.have_met(lobby, table.member(user_id), request.member):
            raise Refusal("not_the_host", "Only a host who has played here with the keeper can answer that.")


def _give_record(table: WorkingTable, record: Member, user_id: int) -> None:
    """What the asker has earned meanwhile, under another name, is added to it."""
    table.require_between_matches()
    if not _is_record(table, record):
        raise _no_such_request()
    own = table.find_member(user_id)
    if own is None:
        seat_moves.move_seat(table, record, user_id)
        return
    seat_moves.check_claimant(table, record, user_id)
    seat_moves.succeed(table, record, user_id)
    mergers.absorb(table, record, own)
    table.change(own, removed=False, last_seen=table.now)
    places.take_name(table, own, record.name)
    remember_guest(user_id, own.name, own.avatar)


def _is_record(table: WorkingTable, member: Member) -> bool:
    is_away = member.place == Place.GONE and not table.player_of(member)
    return is_away and _is_lost(member) and bool(regulars.among(table.lobby, [member]))


def _is_lost(member: Member) -> bool:
    """An account can sign in instead."""
    return not member.banned and (member.user is None or member.user.is_guest)


def _no_such_request() -> Refusal:
    return Refusal("no_such_request", "That request has been answered, or has expired.")


def _has_place(member: Member, players: Sequence[Player]) -> bool:
    """Whether there is anything to take: a person's place, or a seat that the running match keeps for them."""
    if member.user_id is None or member.place == Place.SCREEN:
        return False
    return member.place != Place.GONE or any(p.member_id == member.pk and not p.removed for p in players)


def _check_place(table: WorkingTable, member: Member) -> None:
    if not _has_place(member, table.players if table.is_running else []):
        raise Refusal("seat_gone", "That seat has been given up.")
    # The table would go with it, on the word of someone who only borrows its powers.
    if member.user and member.user_id == table.lobby.host_id and not member.user.is_guest:
        raise Refusal("host_has_account", "The host's seat belongs to an account. Sign in to get it back.")


def _require_out_of_contact(table: WorkingTable, member: Member) -> None:
    if table.is_running and table.step.hushed and not table.match.paused_at:  # the answer would show who is awake
        raise Refusal("hushed", "A seat cannot be given at night. Wait for dawn, or pause the game.")
    wait = (member.last_seen + settings.TABLE_ABSENT_AFTER - table.now).total_seconds()
    if wait > 0 and member.place != Place.GONE:
        message = gettext_noop("That seat has not been out of contact for long enough. Try again in %(seconds)s s.")
        raise Refusal("in_contact", message, seconds=math.ceil(wait))
