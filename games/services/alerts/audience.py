"""Whether an alert is still its reader's to have. It is asked at the last moment, so no way of leaving is missed."""

from datetime import datetime

from games.models import Alert, GameNight, Member, Place
from games.models.alerts import GAME_NIGHT_KINDS, LAST_KINDS


def still_concerns(alert: Alert, now: datetime) -> bool:
    lobby = alert.lobby
    member = Member.objects.filter(lobby=lobby, user=alert.contact.user_id, banned=False).first()
    if member is None or alert.expires_at <= now:
        return False
    if alert.kind in GAME_NIGHT_KINDS:
        return _is_awaited(alert, member, now)
    # A table that rests has sent everyone home, which is not the same as leaving.
    sent_home = lobby.resting and alert.kind in LAST_KINDS and not member.removed
    return member.place != Place.GONE or sent_home


def _is_awaited(alert: Alert, member: Member, now: datetime) -> bool:
    night = GameNight.objects.filter(lobby=alert.lobby).first()
    if night is None or alert.lobby.closed_at or night.next_start(now) != alert.closes_at:
        return False
    # A move may have left their answer on the old day.
    return member.coming_at is not None if alert.kind == Alert.Kind.MOVED else member.coming_at == alert.closes_at
