"""Adds up the points of one evening, or of several at one table."""

from collections import defaultdict
from collections.abc import Iterable

from django.utils.translation import gettext
from msgspec import Struct

from games.models import Evening, Member, Points


class Total(Struct, frozen=True):
    """One member's line in the standings."""

    rank: int  # from 1; level points share a rank
    member: int  # `Member.number`
    name: str  # blank for a deleted account
    avatar: str
    is_bot: bool
    points: int
    latest: int | None  # from the latest of these matches, if they played in it
    matches: int
    wins: int
    evenings: int

    @property
    def shown_name(self) -> str:
        return self.name or gettext("Former player")


def standings(*evenings: Evening) -> tuple[Total, ...]:
    """Best first, in two queries. The evenings are all of one table."""
    rows = Points.objects.filter(evening__in=evenings).select_related("player").order_by("player__match_id")
    earned: dict[int, list[Points]] = defaultdict(list)
    for row in rows:
        earned[row.member_number].append(row)
    if not earned:
        return ()
    members = {member.number: member for member in Member.objects.filter(lobby=evenings[0].lobby_id, number__in=earned)}
    latest_match = max(own[-1].player.match_id for own in earned.values())
    sums = {number: _sum(own) for number, own in earned.items()}
    totals = []
    for number, own in earned.items():
        last = own[-1]
        who = members.get(number, last.player)  # once the table is deleted, as they last played
        total = Total(
            rank=1 + sum(other > sums[number] for other in sums.values()),
            member=number,
            name=who.name,
            avatar=who.avatar,
            is_bot=who.kind == Member.Kind.BOT,
            points=sums[number],
            latest=last.amount if last.player.match_id == latest_match else None,
            matches=len(own),
            wins=sum(row.player.won for row in own),
            evenings=len({row.evening_id for row in own}),
        )
        totals.append(total)
    return tuple(sorted(totals, key=lambda total: (total.rank, -total.wins, total.member)))


def _sum(rows: Iterable[Points]) -> int:
    return sum(row.amount for row in rows)
