"""A table's evening, under its lock: counting each result, and ending it."""

from django.conf import settings

from config.ops.unavailable import after_commit
from games.models import Evening, Member, Points
from games.rules.contract import Result
from games.services.table.schedule import queue_task
from games.services.table.working import WorkingTable

MOST_POINTS = 100


def points_for(result: Result) -> dict[int, int]:
    """By seat: the percentage of the others who finished behind it, with a tie counting half.

    Each pair of seats shares out the same amount, so the average is 50 in any game and at any size.
    """
    ranks = [standing.rank for standing in result.standings]
    points = {}
    for standing in result.standings:
        behind, level = sum(rank > standing.rank for rank in ranks), ranks.count(standing.rank) - 1
        points[standing.seat] = round(MOST_POINTS * (behind + level / 2) / (len(ranks) - 1))
    return points


def score_match(table: WorkingTable, result: Result) -> None:
    """A match with one player has nobody to beat, and is no part of an evening."""
    if len(table.players) < 2:
        return
    lobby = table.lobby
    evening = lobby.evening or Evening.objects.create(lobby=lobby, started_at=table.match.started_at)
    lobby.evening, evening.played_at = evening, table.now
    evening.save(update_fields=["played_at"])
    # A bot holds the seat of someone who never came, but wins them nothing.
    since = evening.started_at - settings.TABLE_ABSENT_AFTER
    numbers = {m.pk: m.number for m in table.members if m.kind != Member.Kind.PERSON or m.last_seen >= since}
    points = points_for(result)
    Points.objects.bulk_create(
        Points(evening=evening, player=player, member_number=numbers[player.member_id], amount=points[player.seat])
        for player in table.players
        if player.member_id in numbers and not player.removed
    )
    if table.now - table.match.started_at > settings.EVENING_ENDS_AFTER:  # it was left over from another day
        put_evening_away(table)


def end_evening(table: WorkingTable) -> None:
    """The podium stays on show until `put_evening_away`. Its awards follow."""
    evening = table.lobby.evening
    if evening and not evening.ended_at:
        evening.ended_at, evening.awards_due = table.now, True
        evening.save(update_fields=["ended_at", "awards_due"])
        after_commit(queue_task, "games.give_awards")
        table.needs_reread = True


def put_evening_away(table: WorkingTable) -> None:
    """End it if need be. The next result begins another."""
    end_evening(table)
    table.lobby.evening = table.lobby.game_vote = None


def put_away_if_over(table: WorkingTable) -> None:
    """Before a match, so that it does not count towards an evening that was ended, or that everyone went home from."""
    evening = table.lobby.evening
    if evening and (evening.ended_at or table.now - evening.played_at > settings.EVENING_ENDS_AFTER):
        put_evening_away(table)
