"""An evening as plain data: its standings and, once it has ended, its awards."""

from msgspec import Struct

from games.models import Evening
from games.rules.contract import Figures
from games.snapshots.standings import Total, standings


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
