"""A game night as a calendar file, with the rules of its time zone in the form that the most calendars read."""

from bisect import bisect_left
from calendar import monthrange
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import icalendar
from django.utils.translation import gettext

from games.models import GameNight, Lobby
from games.models.game_night import NIGHT_LASTS

YEARS_AHEAD = 12  # in which a date falls on every day of the week, so that no wrong rule fits by chance
WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
LAST_WEEK = 0


class Change(NamedTuple):
    """Of the clocks."""

    at: datetime  # as they read just before it
    before: timedelta
    after: timedelta


class YearlyRule(NamedTuple):
    """Repeats `change` on its weekday, in the seven days of its month that begin on `first_day`."""

    change: Change
    first_day: int  # or LAST_WEEK

    def in_year(self, year: int) -> Change:
        at = self.change.at
        earliest = at.replace(year=year, day=self.first_day or monthrange(year, at.month)[1] - 6)
        return self.change._replace(at=earliest + timedelta(days=(at.weekday() - earliest.weekday()) % 7))

    def rrule(self) -> dict[str, Any]:
        weekday, rule = WEEKDAYS[self.change.at.weekday()], {"freq": "yearly", "bymonth": self.change.at.month}
        if self.first_day == LAST_WEEK:
            return rule | {"byday": f"-1{weekday}"}
        if self.first_day % 7 == 1:
            return rule | {"byday": f"{self.first_day // 7 + 1}{weekday}"}
        return rule | {"byday": weekday, "bymonthday": list(range(self.first_day, self.first_day + 7))}


def calendar_file(lobby: Lobby, night: GameNight, link: str | None) -> bytes:
    """The start names its zone, so each week's night follows that zone's summer time."""
    event = icalendar.Event()
    event.add("uid", night.uid)
    event.add("sequence", night.revision)
    event.add("dtstamp", night.changed_at)
    event.add("summary", lobby.name or gettext("Game night"))
    if link:
        event.add("description", gettext("Game night on Bear Games: %(link)s") % {"link": link})
        event.add("url", link)
    else:
        event.add("description", gettext("Game night on Bear Games. Ask the host for the link on the day."))
    event.add("dtstart", night.start_on(night.day))
    event.add("duration", NIGHT_LASTS)
    if night.weekly:
        event.add("rrule", {"freq": "weekly"})
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Bear Games//Game night//EN")
    if "TZID" in event["dtstart"].params:  # UTC needs no rules
        calendar.add_component(_timezone(ZoneInfo(night.zone), night.day))
    calendar.add_component(event)
    return calendar.to_ical()


def _timezone(zone: ZoneInfo, day: date) -> icalendar.Timezone:
    """Not icalendar's own `from_tzid`, which lists the changes as RDATEs: Outlook ignores those."""
    start = datetime.combine(day - timedelta(days=2), time(), UTC)
    changes = list(_changes(zone, start))
    timezone = icalendar.Timezone()
    timezone.add("tzid", zone.key)
    if (there := _yearly_rule(changes[::2], start)) and (back := _yearly_rule(changes[1::2], start)):
        for rule in sorted((there, back), key=lambda rule: rule.change.after):
            part = _observance(rule.in_year(start.year - 1), summer=rule.change.after > rule.change.before)
            part.add("rrule", rule.rrule())
            timezone.add_component(part)
        return timezone
    offset = _offset(zone, start)
    for change, following in zip_longest([Change(datetime(1970, 1, 1), offset, offset), *changes], changes):
        timezone.add_component(_observance(change, summer=bool(following and following.after < change.after)))
    return timezone


def _observance(change: Change, *, summer: bool) -> icalendar.Component:
    part = icalendar.TimezoneDaylight() if summer else icalendar.TimezoneStandard()
    part.add("dtstart", change.at)
    part.add("tzoffsetfrom", change.before)
    part.add("tzoffsetto", change.after)
    return part


def _offset(zone: ZoneInfo, moment: datetime) -> timedelta:
    return moment.astimezone(zone).utcoffset() or timedelta()


def _changes(zone: ZoneInfo, start: datetime) -> Iterator[Change]:
    """zoneinfo does not list them, so they are looked for: by the day, and then by the minute."""
    days = [start + timedelta(days=number) for number in range(YEARS_AHEAD * 366)]
    for (day, before), (_, after) in pairwise((day, _offset(zone, day)) for day in days):
        if before != after:
            yield Change((_moment_of_change(zone, day) + before).replace(tzinfo=None), before, after)


def _moment_of_change(zone: ZoneInfo, day: datetime) -> datetime:
    def has_changed(minute: int) -> bool:
        return _offset(zone, day + timedelta(minutes=minute)) != _offset(zone, day)

    return day + timedelta(minutes=bisect_left(range(24 * 60), True, key=has_changed))


def _yearly_rule(changes: list[Change], start: datetime) -> YearlyRule | None:
    """One that gives these changes, one for each year from `start`, and no others."""
    if len(changes) < YEARS_AHEAD:
        return None
    first = changes[0]
    # Those that Outlook can express come first.
    for first_day in (LAST_WEEK, 1, 8, 15, 22, min(25, *(change.at.day for change in changes))):
        rule = YearlyRule(first, first_day)
        is_next = rule.in_year(first.at.year - 1).at - first.before <= start.replace(tzinfo=None)
        if is_next and changes == [rule.in_year(first.at.year + years) for years in range(len(changes))]:
            return rule
    return None
