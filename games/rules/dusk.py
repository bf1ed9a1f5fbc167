"""The calendar of a game that is played over days."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from games.rules.contract import Dusk, Refusal, gettext_noop

HOUR = 3600  # seconds
LEAST_ROUND = 12 * HOUR
USUAL = Dusk()
BOUNDS = {"dusk_hour": (0, 23), "dusk_every": (1, 2)}


@cache
def known_zones() -> set[str]:
    return available_timezones() - {"localtime", "Factory"}  # files of the system's, and no place's zone


def check(dusk: Dusk) -> list[Refusal]:
    message = gettext_noop("Choose a number from %(low)d to %(high)d.")
    refusals = [
        Refusal("out_of_range", message, field=field, low=low, high=high)
        for field, (low, high) in BOUNDS.items()
        if not low <= getattr(dusk, field) <= high
    ]
    if dusk.dusk_zone != USUAL.dusk_zone and dusk.dusk_zone not in known_zones():
        message = gettext_noop("There is no time zone called “%(zone)s”.")
        refusals.append(Refusal("bad_zone", message, field="dusk_zone", zone=dusk.dusk_zone[:64]))
    return refusals


def first_dusk(dusk: Dusk, earliest: datetime, match_began: datetime) -> datetime:
    """Days are counted from the match's first dusk, so that its first round is never two days long."""
    first_day, day = _day_from(dusk, match_began + timedelta(seconds=LEAST_ROUND)), _day_from(dusk, earliest)
    return _on(dusk, day + timedelta(days=(first_day - day).days % dusk.dusk_every))


def _day_from(dusk: Dusk, earliest: datetime) -> date:
    day = earliest.astimezone(ZoneInfo(dusk.dusk_zone)).date()
    return day if _on(dusk, day) >= earliest else day + timedelta(days=1)


def _on(dusk: Dusk, day: date) -> datetime:
    return datetime.combine(day, time(dusk.dusk_hour), ZoneInfo(dusk.dusk_zone)).astimezone(UTC)
