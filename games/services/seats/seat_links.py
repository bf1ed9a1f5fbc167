"""One-use links that carry a seat to another browser.

A link is signed rather than stored. It names how often the seat has moved, so the next move spends every link made
before it, and making or opening one writes nothing. A keeper's link is for a site whose address has changed, which
takes every guest's cookie with it. It lasts longer, and works while the keeper is away from the table.
"""

from contextlib import suppress

from django.conf import settings
from django.core import signing
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext_noop

from accounts.locks import lock_user
from games.models import Lobby, Member, Place
from games.rules.contract import Refusal
from games.services.seats.seat_moves import move_seat
from games.services.table.store import write_table

_KEEPER = "-keeper"


def new_token(member: Member) -> str:
    return _signer().sign(_seat_as_it_is(member))


def keepers_tokens() -> list[tuple[Member, str]]:
    """One for each table that a guest keeps, the latest visited first."""
    keepers = Member.objects.filter(user=F("lobby__keeper"), user__is_guest=True).select_related("lobby")
    return [(member, _signer().sign(_seat_as_it_is(member) + _KEEPER)) for member in keepers.order_by("-last_seen")]


def member_of(token: str) -> Member:
    """Whose place the link was made for, with its lobby, whether or not it still works."""
    try:
        member_id = _signer().unsign(token).partition("-")[0]
    except signing.BadSignature:
        message = gettext_noop("That is not a link to a seat. It may have been cut short: copy it again.")
        raise Refusal("wrong_link", message) from None
    member = Member.objects.select_related("lobby").filter(pk=member_id).first()
    if member is None or member.lobby.status == Lobby.Status.CLOSED:
        raise Refusal("closed", "This table is closed.")
    return member


def check(token: str, member: Member) -> None:
    """Raises Refusal unless the link would still work."""
    signed = _signer().unsign(token)
    if signed.endswith(_KEEPER):
        _check_keepers(token, member)
        return
    if signed != _seat_as_it_is(member):
        raise Refusal("used_link", "That link has been used. Make a new one in the browser that has the seat.")
    try:
        _signer().unsign(token, max_age=settings.SEAT_LINK_LIFETIME)
    except signing.SignatureExpired:
        message = gettext_noop("That link has expired. Make a new one in the browser that has the seat.")
        raise Refusal("expired_link", message) from None
    if member.place in (Place.GONE, Place.SCREEN):
        raise Refusal("seat_gone", "That seat has been given up.")


@transaction.atomic
def use(token: str, user_id: int) -> None:
    lock_user(user_id)
    found = member_of(token)
    with write_table(found.lobby.code) as table:
        member = table.numbered(found.number)
        check(token, member)
        lobby = table.lobby
        keeping_stays = lobby.is_kept_by(member.user_id) and not lobby.is_kept_through(member)
        if member.user_id and member.user_id == lobby.guardian_id and not keeping_stays:
            lobby.guardian_id = user_id  # never by a request, which a child may grant
        move_seat(table, member, user_id)


def _check_keepers(token: str, member: Member) -> None:
    with suppress(signing.SignatureExpired):
        signed = _signer().unsign(token, max_age=settings.KEEPER_LINK_LIFETIME)
        if signed == _seat_as_it_is(member) + _KEEPER and member.lobby.is_kept_through(member):
            return
    raise Refusal("used_link", "That link has been used or has expired. Ask whoever runs the site for a new one.")


def _seat_as_it_is(member: Member) -> str:
    return f"{member.pk}-{member.user_id}-{member.moves.count()}"


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="games.seat-link", sep=".")
