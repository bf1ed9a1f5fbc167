"""The end of a match. It runs in the transaction of the last move, so it happens exactly once."""

from games.models import LedgerEntry, Lobby, Match, StoreTerms
from games.rules.contract import Result
from games.services.ledger import book, locked_wallet
from games.services.statistics import count_match
from games.services.table import LockedTable


def finish(table: LockedTable, result: Result) -> None:
    match, players = table.match, table.players
    payouts = StoreTerms.current().payouts_of(match.definition)
    for standing in result.standings:
        player = players[standing.seat]
        player.rank, player.won, player.score = standing.rank, standing.won, standing.score
    # Wallets are locked in one order everywhere, so two matches that end together cannot deadlock.
    for user_id, player in sorted((p.user_id, p) for p in players if p.user_id and not p.removed):
        player.honey = match.definition.economy.payout(table.state, player.seat, payouts)
        book(locked_wallet(user_id), LedgerEntry.Reason.PAYOUT, match.public_id, honey=player.honey, match=match)
    count_match(table, result)
    match.outcome = result.outcome
    _end(table, Match.Status.FINISHED, Lobby.Status.FINISHED)


def abandon(table: LockedTable) -> None:
    """End the running match with no result and no honey, and go back to the lobby."""
    _end(table, Match.Status.ABANDONED, Lobby.Status.OPEN)


def _end(table: LockedTable, match_status: str, lobby_status: str) -> None:
    table.match.end(match_status, table.now)
    table.lobby.status = lobby_status
