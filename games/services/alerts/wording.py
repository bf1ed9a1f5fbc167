"""One table's news as a message. It reads only the alerts, the table's public name and the reader's settings."""

from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.urls import reverse
from django.utils.translation import gettext, gettext_noop

from config.formats import at_time, full_day, weekday
from config.languages import active_language
from games.models import Alert
from games.models.alerts import GAME_NIGHT_KINDS, LAST_KINDS
from games.services.alerts.site import site_address

Kind = Alert.Kind

_LINES: dict[str, str] = {
    Kind.STARTED: gettext_noop("The match has started."),
    Kind.DAY: gettext_noop("Day %(number)s has begun."),
    Kind.ROUND: gettext_noop("Round %(number)s is open."),
    Kind.NIGHT: gettext_noop("Night has fallen. Make your choice."),
    Kind.ENDED: gettext_noop("The match is over. See how it ended."),
    Kind.ABANDONED: gettext_noop("The match was abandoned."),
    Kind.LEADING: gettext_noop("You lead the vote. There is still time to speak."),
    Kind.NAMED: gettext_noop("Someone named you in the chat."),
    Kind.CLOSING: gettext_noop("Time is running out, and you have not chosen."),
    Kind.WARNED: gettext_noop("You have not opened the table for a whole round. After another, a bot holds your seat."),
    Kind.HELD: gettext_noop("A bot holds your seat until you return."),
    Kind.RESUMED: gettext_noop("The match goes on after a pause."),
    Kind.SEAT_ASKED: gettext_noop("Someone says that a seat at this table is theirs, and has asked the host for it."),
    Kind.END_PROPOSED: gettext_noop("The host has proposed to end the match."),
    Kind.REMINDER: gettext_noop("Game night is on %(when)s."),
    Kind.MOVED: gettext_noop("Game night has moved to %(when)s."),
}
_STEPS = (Kind.DAY, Kind.ROUND, Kind.NIGHT, *LAST_KINDS)
# Of several on one subject, only the latest is still true.
_SUBJECTS: dict[str, str] = {**dict.fromkeys(_STEPS, "step"), Kind.WARNED: "seat", Kind.HELD: "seat"}


class Message(NamedTuple):
    title: str
    lines: list[str]
    url: str
    language: str
    tag: str
    expires_at: datetime


def compose(alerts: list[Alert], zone: ZoneInfo) -> Message:
    """In the active language. `alerts` are of one table, the oldest first."""
    lobby = alerts[0].lobby
    latest = {_SUBJECTS.get(alert.kind, alert.kind): alert for alert in alerts}
    lines = [_line(alert, zone) for alert in latest.values()]
    of_match = [alert for alert in alerts if alert.kind not in GAME_NIGHT_KINDS]
    timed = [alert for alert in of_match if alert.closes_at or alert.kind in _STEPS]
    if timed and timed[-1].closes_at:
        closes_at = timed[-1].closes_at.astimezone(zone)
        lines.append(gettext("You have until %(when)s.") % {"when": at_time(weekday, closes_at)})
    return Message(
        title=lobby.name or str(lobby.get_game_display()),
        lines=lines,
        url=site_address() + reverse("table" if of_match else "table_night", args=[lobby.code]),
        language=active_language().code,
        tag=alerts[0].tag,
        expires_at=max(alert.expires_at for alert in alerts),
    )


def _line(alert: Alert, zone: ZoneInfo) -> str:
    when = alert.closes_at and at_time(full_day, alert.closes_at.astimezone(zone))
    return gettext(_LINES[alert.kind]) % {"number": alert.number, "when": when}
