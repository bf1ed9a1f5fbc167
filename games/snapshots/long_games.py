"""The running games over days at which someone has a place, for the home page."""

from contextlib import suppress
from datetime import datetime

import msgspec
from django.db.models import F, OuterRef, Subquery
from msgspec import Struct

from games.models import Lobby, Match, Member, Place, Player
from games.models.paces import Pace


class LongGame(Struct, frozen=True):
    table: Lobby
    wants_move: bool
    closes_at: datetime | None  # None in a pause, and between rounds


def long_games_of(user_id: int, most: int) -> list[LongGame]:
    """Those that want the user's move first, and then by when they close. It takes one query."""
    seats = Player.objects.filter(match=OuterRef("lobby__match"), member=OuterRef("pk"), removed=False)
    places = (
        Member.objects.filter(user=user_id, lobby__pace=Pace.DAYS, lobby__status=Lobby.Status.PLAYING)
        .exclude(place__in=(Place.GONE, Place.SCREEN))
        .annotate(seat=Subquery(seats.values("seat")))
        .select_related("lobby__match")
        .order_by(F("lobby__match__closes_at").asc(nulls_last=True))
    )
    games = [
        LongGame(place.lobby, _wants_move(match, place.seat), None if match.paused_at else match.closes_at)
        for place in places[:most]
        if (match := place.lobby.match)
    ]
    return sorted(games, key=lambda game: not game.wants_move)


def _wants_move(match: Match, seat: int | None) -> bool:
    with suppress(msgspec.ValidationError):  # a damaged match must not cost its players their home page
        return not match.paused_at and seat in match.rules.yet_to_choose(match.rules.load_state(match.state))
    return False
