"""A kept table's evenings, added up. Only the rows that are asked for leave the database."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import F, QuerySet, Sum, Window
from django.db.models.functions import Rank

from games.models import Evening, Lobby, Member, Points
from games.snapshots.evening import Total, summed, totals_of


def season_of(lobby: Lobby) -> QuerySet[Evening]:
    evenings = lobby.evenings.all()
    return evenings.filter(played_at__gt=lobby.season_started_at) if lobby.season_started_at else evenings


def season_size(lobby: Lobby) -> int:
    """How many people its standings list."""
    return _peoples_points(lobby).values("member_number").distinct().count()


def season_standings(lobby: Lobby, places: slice, also: Member | None = None) -> tuple[Total, ...]:
    """Those in some of its places, and `also`, wherever they stand."""
    points = _peoples_points(lobby)
    rows = list(summed(points)[places])
    if also and also.number not in (row["member_number"] for row in rows):
        for own in summed(points.filter(member_number=also.number)):
            ahead = points.values("member_number").annotate(total=Sum("amount")).filter(total__gt=own["total"])
            rows.append(own | {"rank": 1 + ahead.count()})
    return totals_of(lobby.pk, sorted(rows, key=lambda row: row["rank"]))


def winners_of(lobby: Lobby, evenings: Sequence[Evening]) -> dict[int, list[Member]]:
    """Those with the most points, by the evening's id."""
    sums = Points.objects.filter(evening__in=evenings).values("evening", "member_number").annotate(total=Sum("amount"))
    best = sums.annotate(rank=Window(Rank(), partition_by="evening", order_by=F("total").desc())).filter(rank=1)
    evenings_won = defaultdict(list)
    for row in best:
        evenings_won[row["member_number"]].append(row["evening"])
    winners = defaultdict(list)
    for member in lobby.members.filter(number__in=evenings_won):
        for evening_id in evenings_won[member.number]:
            winners[evening_id].append(member)
    return winners


def _peoples_points(lobby: Lobby) -> QuerySet[Points]:
    """Without the bots, which never miss an evening."""
    return Points.objects.filter(evening__in=season_of(lobby)).exclude(player__kind=Member.Kind.BOT)
