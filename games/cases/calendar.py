"""Which date's case is open, and what makes a streak. A case belongs to its date, and never to a time."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)
FIRST_ZONE, LAST_ZONE = timedelta(hours=14), timedelta(hours=-12)  # their offsets from UTC
TIME_TO_FINISH = timedelta(hours=2)
DAYS_TO_CATCH_UP = 28
LONG_FLIGHT = 12 * 60  # minutes by which the clock goes forward; a whole date can pass in the air


class Solve(NamedTuple):
    day: date
    utc_offset: int  # the solver's, in minutes


def latest_begun(now: datetime) -> date:
    return (now.astimezone(UTC) + FIRST_ZONE).date()


def counts_for_streak(day: date, now: datetime) -> bool:
    """Until the date has ended everywhere, so that neither midnight nor a change of zone can cost a day."""
    return now < datetime.combine(day + DAY, time(), UTC) - LAST_ZONE + TIME_TO_FINISH


def utc_offset(local: datetime) -> int:
    return (local.utcoffset() or timedelta()) // timedelta(minutes=1)


def streak(latest_first: Iterable[Solve], local_now: datetime) -> int:
    """Of cases that were solved while they counted. It stands for as long as the next one does."""
    length, later = 0, None
    for solve in latest_first:
        flew = (later.utc_offset if later else utc_offset(local_now)) - solve.utc_offset >= LONG_FLIGHT
        next_due = solve.day + DAY * (2 if flew else 1)
        if not (later.day <= next_due if later else counts_for_streak(next_due, local_now)):
            break
        length, later = length + 1, solve
    return length
