"""A kept table's evenings, added up."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import QuerySet, Sum
from msgspec.structs import replace

from games.models import Evening, Lobby, Member, Points
from games.snapshots.standings import Total, standings


def season_of(lobby: Lobby) -> QuerySet[Evening]:
    evenings = lobby.evenings.all()
    return evenings.filter(played_at__gt=lobby.season_started_at) if lobby.season_started_at else evenings


def season_standings(evenings: Sequence[Evening]) -> list[Total]:
    """Without the bots, which never miss an evening."""
    people = [total for total in standings(*evenings) if not total.is_bot]
    return [replace(total, rank=1 + sum(other.points > total.points for other in people)) for total in people]


def winners_of(lobby: Lobby, evenings: Sequence[Evening]) -> dict[int, list[Member]]:
    """Those with the most points, by the evening's id."""
    sums = Points.objects.filter(evening__in=evenings).values_list("evening", "member_number").annotate(Sum("amount"))
    points: dict[int, dict[int, int]] = defaultdict(dict)
    for evening_id, number, amount in sums:
        points[evening_id][number] = amount
    members = list(lobby.members.filter(number__in={number for _, number, _ in sums}))
    return {
        evening_id: [member for member in members if own.get(member.number) == max(own.values())]
        for evening_id, own in points.items()
    }
