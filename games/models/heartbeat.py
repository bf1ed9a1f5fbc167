from datetime import datetime, timedelta

from django.db import models

from config.ops.database import HEARTBEAT_TABLE

OUTAGE = timedelta(seconds=6)  # a gap between heartbeats longer than this
TIME_TO_RECONNECT = timedelta(seconds=10)


class Heartbeat(models.Model):
    """When a part of the site last showed that it was running. A gap between two beats is an outage."""

    WEB = "web"  # some process was serving players
    SWEEP = "sweep"  # beat, the broker and a worker got a sweep through
    PLAYABLE = "playable"  # both at once
    RESUMED = "resumed"  # the last outage ended

    name = models.CharField(max_length=8, primary_key=True)
    at = models.DateTimeField()

    class Meta:
        db_table = HEARTBEAT_TABLE

    def __str__(self) -> str:
        return self.name

    @classmethod
    def beat(cls, name: str, now: datetime) -> None:
        if not cls.objects.filter(name=name).update(at=now):
            cls.objects.get_or_create(name=name, defaults={"at": now})

    @classmethod
    def is_outage(cls, now: datetime) -> bool:
        return cls.objects.filter(name=cls.PLAYABLE).exclude(at__range=(now - OUTAGE, now + OUTAGE)).exists()

    @classmethod
    def awaits_contact(cls, now: datetime) -> bool:
        """Whether a page may be open that has not been heard from since an outage."""
        just_resumed = cls.objects.filter(name=cls.RESUMED, at__range=(now - TIME_TO_RECONNECT, now + OUTAGE))
        return cls.is_outage(now) or just_resumed.exists()
