"""How fast a table is played, and what each pace makes of people being offline. Nothing else tells them apart."""

from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import models


class Pace(models.TextChoices):
    LIVE = "live"
    DAYS = "days"


class Absence(NamedTuple):
    is_normal: bool  # so no mark shows it, no game pauses for it, and whole rounds count instead of timers
    absent_after: timedelta  # without contact: others step in for a host, and go on without this person's vote
    long_gone_after: timedelta  # without contact: a bot holds the seat from the start
    gone_home_after: timedelta  # without contact: a seat is freed between matches, and with nobody's the table closes
    request_lasts: timedelta  # for a lost seat, which the host must answer


def absence_at(pace: str) -> Absence:
    if pace == Pace.DAYS:
        absent_after = settings.DAYS_ABSENT_AFTER
        return Absence(True, absent_after, absent_after, settings.DAYS_CLOSE_AFTER, absent_after)
    live = (settings.TABLE_ABSENT_AFTER, settings.TABLE_LONG_GONE_AFTER, settings.TABLE_CLOSE_AFTER)
    return Absence(False, *live, settings.SEAT_REQUEST_LIFETIME)
