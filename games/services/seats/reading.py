"""How far someone has read at a table over days. Like a time of last contact, it raises no version."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from games.models import Member
from games.services.table.store import turn_to_write


def note_seen(member: Member, ago: timedelta) -> None:
    """Their page showed all that there was, that long ago."""
    _move_on(member, timezone.now() - ago)


def note_read(member: Member, token: str) -> None:
    """They have read the talk up to that message."""
    if message := member.lobby.chat.filter(token=token).first():
        _move_on(member, message.created_at)


def _move_on(member: Member, time: datetime) -> None:
    with turn_to_write():
        Member.objects.filter(Q(read_at=None) | Q(read_at__lt=time), pk=member.pk).update(read_at=time)
