"""Two members of a table turn out to be one person."""

from django.utils.translation import gettext_noop

from games.models import Evening, Member, Points
from games.rules.contract import Refusal
from games.services import regulars, seat_moves, seats
from games.services.changes import Extent
from games.services.keeping import as_keeper
from games.services.scoring import merge_points
from games.services.table import LockedTable


def join_records(code: str, user_id: int, one: int, other: int) -> Member:
    """The record that results has the name of `one`, and goes to the browser that is likeliest to be in use."""
    with as_keeper(code, user_id) as table:
        table.require_between_matches()
        pair = table.numbered(one), table.numbered(other)
        if one == other or len(regulars.among(table.lobby, pair)) < 2:
            raise Refusal("not_two_records", gettext_noop("Choose two different people from the list."))
        if any(member.banned for member in pair):
            raise Refusal("banned", gettext_noop("One of them is banned from this table. Lift the ban first."))
        dropped, kept = sorted(pair, key=lambda member: _in_use(table, member))
        if kept.user_id:
            seat_moves.succeed(table, dropped, kept.user_id)
        absorb(table, dropped, kept)
        seats.take_name(table, kept, pair[0].name)
    return kept


def absorb(table: LockedTable, dropped: Member, kept: Member) -> None:
    """`dropped` is left with no place, user or points, and so is on no list."""
    seats.give_up(table, dropped)
    merge_points(table, dropped, kept)
    _drop_points(table, dropped, kept)
    coming_at = max(filter(None, (kept.coming_at, dropped.coming_at)), default=None)
    table.change(kept, muted=kept.muted or dropped.muted, coming_at=coming_at)
    table.change(dropped, user_id=None, banned=False, coming_at=None)
    table.changes.include(Extent.ALL)


def _drop_points(table: LockedTable, dropped: Member, kept: Member) -> None:
    """Those of the matches that both played. An award names its winner by such a row, so it moves to the other."""
    points = Points.objects.filter(evening__lobby=table.lobby)
    doubles = points.filter(member_number=dropped.number)
    by_match = dict(points.filter(member_number=kept.number).values_list("player__match", "pk"))
    instead = {pk: by_match[match] for pk, match in doubles.values_list("pk", "player__match")}
    for evening in Evening.objects.filter(pk__in=doubles.values("evening")):
        for award in evening.awards:
            award["points"] = [instead.get(pk, pk) for pk in award["points"]]
        evening.save(update_fields=["awards"])
    doubles.delete()


def _in_use(table: LockedTable, member: Member) -> tuple[object, ...]:
    keeps = member.user_id is not None and member.user_id == table.lobby.keeper_id
    has_account = member.user is not None and not member.user.is_guest
    return keeps, member.is_present, has_account, member.user_id is not None, member.last_seen
