"""The end of a match. It runs in the transaction of the last move, so it happens exactly once."""

from games.models import LedgerEntry, Lobby, Match, Member, StoreTerms
from games.rules.contract import Result
from games.services.economy import shop
from games.services.economy.ledger import book, locked_wallet
from games.services.economy.statistics import count_match
from games.services.evening.scoring import score_match
from games.services.table.log import notice
from games.services.table.working import WorkingTable


def finish(table: WorkingTable, result: Result) -> None:
    match, players = table.match, table.players
    payouts = StoreTerms.current().payouts_of(match.definition)
    if reason := _why_practice(table):
        match.practice = True
        notice(table, reason)
    for standing in result.standings:
        player = players[standing.seat]
        player.rank, player.won, player.score = standing.rank, standing.won, standing.score
    # Wallets are locked in one order everywhere, so two matches that end together cannot deadlock.
    for user_id, player in sorted((p.user_id, p) for p in players if p.user_id and not p.removed):
        player.honey = 0 if match.practice else match.definition.economy.payout(table.state, player.seat, payouts)
        book(locked_wallet(user_id), LedgerEntry.Reason.PAYOUT, match.public_id, honey=player.honey, match=match)
        shop.show_wallet(user_id)
    count_match(table, result)
    score_match(table, result)
    match.outcome = result.outcome
    match.end(Match.Status.FINISHED, table.now)
    table.lobby.status = Lobby.Status.FINISHED


def abandon(table: WorkingTable) -> None:
    """End the running match with no result and no honey, and go back to the lobby."""
    table.match.end(Match.Status.ABANDONED, table.now)
    table.lobby.status = Lobby.Status.OPEN


def _why_practice(table: WorkingTable) -> str | None:
    """The notice that says so."""
    match, contest = table.match, table.match.definition.contest
    people = sum(player.kind == Member.Kind.PERSON for player in table.players)
    if contest.is_lesson(match.game_settings()):
        return "practice_lesson"
    if not contest.has_rivals(match.game_settings(), len(table.players), people):
        return "practice_uncontested"
    # Not for a negative length, which the system's clock being set back would give.
    rushed = 0 <= (table.now - match.started_at).total_seconds() < contest.least_seconds
    return "practice_rushed" if rushed and people > 1 else None
