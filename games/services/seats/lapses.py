"""What a silence makes of someone's presence, by the pace of their table."""

from datetime import datetime

from django.conf import settings

from games.models import Lobby, Member, Place
from games.models.paces import Pace
from games.services.table.working import WorkingTable

Presence = Member.Presence

TAKING_PART = (Place.PLAYER, Place.NARRATOR, Place.SPECTATOR)


def follow_pace(table: WorkingTable) -> None:
    """After the table's settings have changed. Those who are out of contact are judged anew by its pace."""
    lobby = table.lobby
    pace = Pace.DAYS if lobby.rules.dusk(lobby.game_settings()) else Pace.LIVE
    if pace != lobby.pace:
        lobby.pace = pace
        for member in table.members:
            if member.place in TAKING_PART and member.presence != Presence.ONLINE:
                member.presence = Presence.out_of_contact(lobby)
        note_lapses(table)


def note_lapses(table: WorkingTable) -> None:
    for member in table.members:
        if member.kind == Member.Kind.PERSON and (presence := lapse(table.lobby, member, table.now)):
            member.presence = presence


def has_gone_home(lobby: Lobby, member: Member, now: datetime) -> bool:
    return now - member.last_seen > lobby.absence.gone_home_after


def lapse(lobby: Lobby, member: Member, now: datetime) -> str | None:
    online = member.presence == Presence.ONLINE
    if online and has_gone_home(lobby, member, now):  # the server was off, and nobody is waiting to reconnect
        return Presence.ABSENT
    silence = now - max(member.last_seen, member.excused_at or member.last_seen)
    if silence > lobby.absence.absent_after:
        return Presence.ABSENT
    return Presence.out_of_contact(lobby) if online and silence > settings.TABLE_AWAY_AFTER else None
