from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from games.models.codes import new_token
from games.models.lobby import Lobby, Member

NIGHT_LASTS = timedelta(hours=3)


class GameNight(models.Model):
    """When a kept table meets. It is stored as the clock on one place's wall, so summer time does not shift it."""

    lobby = models.OneToOneField(Lobby, models.CASCADE, related_name="+")
    day = models.DateField()  # of the first night
    time = models.TimeField()
    zone = models.CharField(max_length=64)
    weekly = models.BooleanField(default=False)
    moved_from = models.DateTimeField(null=True)  # where the night on `day` was before
    # By these a calendar replaces the event that it has, instead of adding another.
    uid = models.CharField(max_length=32, default=new_token)
    revision = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)
    remind_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)  # when to see if a reminder is due

    def __str__(self) -> str:
        return f"{self.day} {self.time} {self.zone}"

    def start_on(self, day: date) -> datetime:
        return datetime.combine(day, self.time, ZoneInfo(self.zone))

    def next_day(self, now: datetime) -> date | None:
        """Of the night that is under way, or else of the next one."""
        day = self.day
        while self.start_on(day) <= now - NIGHT_LASTS:
            if not self.weekly:
                return None
            day += timedelta(weeks=1)
        return day

    def next_start(self, now: datetime) -> datetime | None:
        day = self.next_day(now)
        return self.start_on(day).astimezone(UTC) if day else None

    def next_moved_from(self, now: datetime) -> datetime | None:
        """Of a weekly night, only the first after a move is news."""
        return self.moved_from if self.next_day(now) == self.day else None


def coming_to(lobby: Lobby, start: datetime) -> models.QuerySet[Member]:
    return lobby.members.filter(coming_at=start, banned=False, user__is_active=True)
