"""Works out an evening's awards. Only finished matches have points, so no other match's secrets are read."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from games.definitions.contract import Award
from games.models import Evening, Member, Points
from games.registry import DEFINITIONS
from games.rules.contract import Figures

Feat = tuple[Points, Figures]  # the row says whose it is


def awards_of(evening: Evening) -> list[dict[str, Any]]:
    """As `Evening.awards` stores them. Winners are named by a row of their points, which follows a merged account."""
    feats: dict[tuple[str, str], list[Feat]] = defaultdict(list)
    rows = evening.points.select_related("player").order_by("player__match_id")
    for _, of_match in groupby(rows, key=lambda row: row.player.match_id):
        by_seat = {row.player.seat: row for row in of_match}
        match = by_seat[min(by_seat)].player.match
        state = match.rules.load_state(match.state)
        events = [event for entry in match.log.defer("command") for event in entry.load_events()]
        for name, award in match.definition.awards.items():
            found = award.feats(state, events)
            feats[match.game, name] += [(by_seat[seat], figures) for seat, figures in found if seat in by_seat]
    given = []
    for (game, name), found_feats in feats.items():
        award = DEFINITIONS[game].awards[name]
        if best := _best(award, _added_up(found_feats) if award.adds_up else found_feats):
            winners = {row.member_number: row.pk for row, _ in best}
            given.append({"game": game, "name": name, "points": list(winners.values()), "figures": best[0][1]})
    return given


def _added_up(feats: Iterable[Feat]) -> list[Feat]:
    sums: dict[int, tuple[Points, Counter[str]]] = {}
    for row, figures in feats:
        sums.setdefault(row.member_number, (row, Counter()))[1].update(figures)
    return [(row, dict(figures)) for row, figures in sums.values()]


def _best(award: Award, feats: Sequence[Feat]) -> list[Feat]:
    """All who are level at the top. A bot gets only what no person has earned."""
    ranked = [
        ((row.player.kind != Member.Kind.BOT, merit), (row, figures))
        for row, figures in feats
        if (merit := award.merit(figures)) is not None
    ]
    top = max((rank for rank, _ in ranked), default=None)
    return [feat for rank, feat in ranked if rank == top]
