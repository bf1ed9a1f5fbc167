"""Raised hands, at a table that is on a call. Everyone sees one, so it takes a voice that everyone may hear."""

from django.utils.translation import gettext_noop

from games.models import Member
from games.rules.contract import Channel, Refusal
from games.services.absence import set_held
from games.services.table import LockedTable


def raise_hand(table: LockedTable, member: Member) -> None:
    if not table.lobby.on_call:
        raise Refusal("no_call", gettext_noop("Hands are raised only at a table that is on a call."))
    if member.muted:
        raise Refusal("muted", gettext_noop("The host has muted you."))
    if not _is_heard(table, member):
        raise Refusal("silence", gettext_noop("You cannot speak to the table now, so you cannot raise your hand."))
    member.hand_raised_at = member.hand_raised_at or table.now
    if player := table.player_of(member):
        set_held(table, player, False)


def lower_silenced_hands(table: LockedTable) -> None:
    """A hand that stayed up could be lowered as a sign: by a ghost, or by someone who is awake at night."""
    for member in table.members:
        if member.hand_raised_at and (member.muted or not _is_heard(table, member)):
            member.hand_raised_at = None


def _is_heard(table: LockedTable, member: Member) -> bool:
    if member.place in (Member.Place.GONE, Member.Place.SCREEN):
        return False
    if not table.is_running:
        return True
    voice = table.rules.voice(table.state, table.viewer(member.user_id or 0))
    return voice.speaks == Channel.TABLE and not table.step.hushed
