"""What a kept table shows to whoever has its link."""

from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
from django.core.paginator import Paginator
from django.utils import timezone
from django.utils.translation import gettext
from msgspec import Struct

from games.models import GameNight, Lobby, Member
from games.models.game_night import NIGHT_LASTS
from games.snapshots.seasons import season_of, season_standings, winners_of

EVENINGS_A_PAGE = 10
ZONE_RULES_FOR = timedelta(days=10 * 366)  # for a calendar that does not know the zone by its name


class NextNight(Struct, frozen=True):
    start: datetime  # in the zone that it was planned in
    zone: str
    weekly: bool
    under_way: bool
    coming: list[Member]


def next_night(lobby: Lobby) -> NextNight | None:
    night, now = GameNight.objects.filter(lobby=lobby).first() if lobby.keeper_id else None, timezone.now()
    if night is None or (start := night.next_start(now)) is None:
        return None
    coming = lobby.members.filter(coming_at=start, banned=False).exclude(user=None)
    return NextNight(start.astimezone(ZoneInfo(night.zone)), night.zone, night.weekly, start <= now, list(coming))


def season(lobby: Lobby, page: str | None = None) -> dict[str, Any]:
    evenings = list(season_of(lobby).order_by("started_at"))
    past = Paginator(lobby.evenings.exclude(ended_at=None).order_by("-started_at"), EVENINGS_A_PAGE).get_page(page)
    winners = winners_of(lobby, list(past))
    return {
        "evenings": evenings,
        "standings": season_standings(evenings),
        "page": past,
        "past": [(evening, winners.get(evening.pk, [])) for evening in past],
    }


def calendar_file(lobby: Lobby, night: GameNight, link: str) -> bytes:
    """The start names its zone, so each week's night follows that zone's summer time."""
    event = icalendar.Event()
    event.add("uid", night.uid)
    event.add("sequence", night.revision)
    event.add("dtstamp", night.changed_at)
    event.add("summary", lobby.name)
    event.add("description", gettext("Game night on Bear Games: %(link)s") % {"link": link})
    event.add("url", link)
    event.add("dtstart", night.start_on(night.day))
    event.add("duration", NIGHT_LASTS)
    if night.weekly:
        event.add("rrule", {"freq": "weekly"})
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Bear Games//Game night//EN")
    if night.zone != "UTC":
        since = night.day - timedelta(days=1)
        calendar.add_component(
            icalendar.Timezone.from_tzid(night.zone, first_date=since, last_date=since + ZONE_RULES_FOR)
        )
    calendar.add_component(event)
    return calendar.to_ical()
