"""Telling those who are coming that a game night is near, or has moved."""

from datetime import datetime

from django.conf import settings
from django.utils import timezone

from games.models import Alert, GameNight, Lobby
from games.models.alerts import GAME_NIGHT_KINDS
from games.models.game_night import NIGHT_LASTS, coming_to
from games.services.alerts import posting
from games.services.table.store import for_each_table
from games.services.table.working import WorkingTable


def post_reminders() -> None:
    """Not when someone answers, since they may ask to be notified only afterwards."""
    due = GameNight.objects.filter(remind_at__lte=timezone.now())
    for_each_table(Lobby.objects.filter(pk__in=due.values("lobby")), _remind)


def tell_of_move(night: GameNight, start: datetime) -> None:
    """Also those whose answer an earlier move left behind, while the day that they have in mind is still to come."""
    lobby, now = night.lobby, night.changed_at
    posting.withdraw(lobby, GAME_NIGHT_KINDS)
    coming = lobby.members.filter(coming_at__gt=now - NIGHT_LASTS, user__isnull=False).exclude(user=lobby.keeper_id)
    posting.post(lobby, Alert.Kind.MOVED, coming.values_list("user", flat=True), now, expires_at=start, closes_at=start)


def _remind(table: WorkingTable) -> None:
    lobby, now, ahead = table.lobby, table.now, settings.GAME_NIGHT_REMINDER
    night = GameNight.objects.get(lobby=lobby)
    start = night.next_start(now)
    if start and start - ahead <= now:
        # A night that is planned again for the same time is looked at again.
        reminded = Alert.objects.filter(lobby=lobby, kind=Alert.Kind.REMINDER, closes_at=start)
        if now < start and not reminded.exists():
            coming = coming_to(lobby, start).values_list("user", flat=True)
            posting.post(lobby, Alert.Kind.REMINDER, coming, now, expires_at=start, closes_at=start)
        start = night.next_start(start + NIGHT_LASTS)
    GameNight.objects.filter(pk=night.pk).update(remind_at=start - ahead if start else None)
