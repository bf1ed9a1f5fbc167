"""Two members of a table turn out to be one person."""

from games.models import Evening, Member, Points
from games.services.seats import places
from games.services.table.working import WorkingTable


def absorb(table: WorkingTable, dropped: Member, kept: Member) -> None:
    """`dropped` is left with no place, user or points, and so is on no list."""
    places.give_up(table, dropped)
    _merge_points(table, dropped, kept)
    coming_at = max(filter(None, (kept.coming_at, dropped.coming_at)), default=None)
    table.change(kept, muted=kept.muted or dropped.muted, coming_at=coming_at)
    table.change(kept, typed_name=dropped.typed_name or kept.typed_name)
    table.change(dropped, user_id=None, banned=False, coming_at=None, typed_name="")
    table.needs_reread = True


def _merge_points(table: WorkingTable, dropped: Member, kept: Member) -> None:
    """A match that both played counts once, as `kept` played it. An award names its winner by such a row."""
    points = Points.objects.filter(evening__lobby=table.lobby)
    doubles = points.filter(member_number=dropped.number)
    by_match = dict(points.filter(member_number=kept.number).values_list("player__match", "pk"))
    doubles.exclude(player__match__in=by_match).update(member_number=kept.number)
    instead = {pk: by_match[match] for pk, match in doubles.values_list("pk", "player__match")}
    for evening in Evening.objects.filter(pk__in=doubles.values("evening")):
        for award in evening.awards:
            award["points"] = [instead.get(pk, pk) for pk in award["points"]]
        evening.save(update_fields=["awards"])
    doubles.delete()
