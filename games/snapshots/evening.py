"""An evening's standings and awards. The database adds points up, and gives one row for each member."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Count, F, Max, Q, QuerySet, Sum, Window
from django.db.models.functions import Rank
from django.utils.translation import gettext
from msgspec import Struct
from msgspec.structs import replace

from accounts.suggestions import is_suggested
from games.models import Evening, Member, Points
from games.models.hats import face_of
from games.rules.contract import Figures


class Total(Struct, frozen=True):
    """One member's line in the standings."""

    rank: int  # from 1; level points share a rank
    member: int  # `Member.number`
    name: str  # blank for a deleted account
    avatar: str  # in the hat of their latest match
    is_bot: bool
    points: int
    latest: int | None  # from the latest of these matches, if they played in it
    matches: int
    wins: int
    evenings: int

    @property
    def shown_name(self) -> str:
        return self.name or gettext("Former player")


class GivenAward(Struct, frozen=True):
    game: str
    name: str  # its key in the game's `awards`
    winners: tuple[Total, ...]
    figures: Figures


class EveningSnapshot(Struct, frozen=True):
    """All of it comes from finished matches, so it holds no secret."""

    public_id: str
    ended: bool
    totals: tuple[Total, ...]
    awards: tuple[GivenAward, ...]


def read_evening(evening: Evening) -> EveningSnapshot:
    totals = standings(evening)
    awarded = [row for award in evening.awards for row in award["points"]]
    owners = dict(evening.points.filter(pk__in=awarded).values_list("pk", "member_number"))
    awards = []
    for award in evening.awards:
        members = {owners.get(row) for row in award["points"]}
        winners = tuple(total for total in totals if total.member in members)
        awards.append(GivenAward(award["game"], award["name"], winners, award["figures"]))
    return EveningSnapshot(evening.public_id, evening.ended_at is not None, totals, tuple(awards))


def standings(evening: Evening) -> tuple[Total, ...]:
    totals = totals_of(evening.lobby_id, list(summed(evening.points.all())))
    if evening.lobby_id is None and evening.is_a_familys:  # some may have last played before it became one
        return tuple(total if is_suggested(total.name) else replace(total, name="") for total in totals)
    return totals


def summed(points: QuerySet[Points]) -> QuerySet[Points, dict[str, Any]]:
    """A row for each member, best first. The points are all of one table."""
    sums = points.values("member_number").annotate(
        total=Sum("amount"),
        matches=Count("pk"),
        wins=Count("pk", filter=Q(player__won=True)),
        evenings=Count("evening", distinct=True),
        last=Max("pk"),
    )
    return sums.annotate(rank=Window(Rank(), order_by=F("total").desc())).order_by("-total", "-wins", "member_number")


def totals_of(lobby_id: int | None, sums: Sequence[dict[str, Any]]) -> tuple[Total, ...]:
    """Put names to rows of `summed`."""
    last_of = Points.objects.select_related("player").in_bulk([row["last"] for row in sums])
    numbers = [row["member_number"] for row in sums]
    members = {member.number: member for member in Member.objects.filter(lobby=lobby_id, number__in=numbers)}
    latest_match = max((last.player.match_id for last in last_of.values()), default=None)
    totals = []
    for row in sums:
        last = last_of[row["last"]]
        who = members.get(row["member_number"], last.player)  # once the table is deleted, as they last played
        total = Total(
            rank=row["rank"],
            member=row["member_number"],
            name=who.name,
            avatar=face_of(who.avatar, last.player.hat),
            is_bot=who.kind == Member.Kind.BOT,
            points=row["total"],
            latest=last.amount if last.player.match_id == latest_match else None,
            matches=row["matches"],
            wins=row["wins"],
            evenings=row["evenings"],
        )
        totals.append(total)
    return tuple(totals)
