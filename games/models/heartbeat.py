from datetime import datetime

from django.db import models

from config.ops.database import HEARTBEAT_TABLE


class Heartbeat(models.Model):
    """When a part of the site last showed that it was running. A gap between two beats is an outage."""

    WEB = "web"  # some process was serving players
    SWEEP = "sweep"  # beat, the broker and a worker got a sweep through
    PLAYABLE = "playable"  # both at once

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
