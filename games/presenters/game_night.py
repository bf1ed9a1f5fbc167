"""What a kept table shows to whoever has its link."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import Count, Min
from django.utils import timezone
from msgspec import Struct

from games.models import GameNight, Lobby, Member
from games.models.game_night import coming_to
from games.snapshots.seasons import season_of, season_size, season_standings, winners_of

EVENINGS_A_PAGE = 10
LEADERS = 10
PLACES_A_PAGE = 50


class NextNight(Struct, frozen=True):
    start: datetime  # in the zone that it was planned in
    moved_from: datetime | None  # likewise
    weekly: bool
    under_way: bool
    coming: list[Member]
    link_lasts: bool


def next_night(lobby: Lobby) -> NextNight | None:
    night, now = GameNight.objects.filter(lobby=lobby).first() if lobby.keeper_id else None, timezone.now()
    if night is None or (start := night.next_start(now)) is None:
        return None
    zone, moved_from = ZoneInfo(night.zone), night.next_moved_from(now)
    return NextNight(
        start=start.astimezone(zone),
        moved_from=moved_from.astimezone(zone) if moved_from else None,
        weekly=night.weekly,
        under_way=start <= now,
        coming=list(coming_to(lobby, start)),
        link_lasts=not settings.ADDRESS_IS_TEMPORARY,
    )


def season(lobby: Lobby, me: Member | None, query: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The leaders and oneself, with the latest evenings. The query's `standings` and `page` ask for other pages."""
    query = query or {}
    only_leaders = "standings" not in query
    places = Paginator(range(season_size(lobby)), LEADERS if only_leaders else PLACES_A_PAGE)
    shown = places.get_page(query.get("standings"))
    past = Paginator(lobby.evenings.exclude(ended_at=None).order_by("-started_at"), EVENINGS_A_PAGE)
    page = past.get_page(query.get("page"))
    winners = winners_of(lobby, list(page))
    first_place = (shown.number - 1) * places.per_page
    return {
        **season_of(lobby).aggregate(evenings=Count("pk"), since=Min("started_at")),
        "standings": season_standings(lobby, slice(first_place, shown.end_index()), me if only_leaders else None),
        "places": shown,
        "only_leaders": only_leaders,
        "page": page,
        "past": [(evening, winners.get(evening.pk, [])) for evening in page],
    }
