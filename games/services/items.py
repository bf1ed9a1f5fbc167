"""Custom dice in play. Choosing one sets it aside, and it is spent only when its move is made."""

from games.models import Match, Player, Wallet
from games.services.changes import Extent
from games.services.ledger import locked_wallet, no_die, spend_die
from games.services.table import LockedTable


def require_spare_die(table: LockedTable, user_id: int) -> None:
    """One that is not waiting for its move at another table."""
    wallet = _locked_wallets(table)[user_id]
    elsewhere = Player.objects.filter(user=user_id, match__status=Match.Status.RUNNING).exclude(match=table.match)
    if wallet.dice <= sum(map(_has_chosen_a_die, elsewhere.select_related("match"))):
        raise no_die()


def spend_used_dice(table: LockedTable) -> None:
    items_spent = table.match.definition.economy.items_spent
    spent = [(seat, entry.step) for entry in table.entries for seat in items_spent(entry.load_events())]
    if not spent:
        return
    wallets = _locked_wallets(table)
    for seat, step in spent:
        # Since the choice, its account may have been deleted, or merged with one that could not keep the die.
        wallet = wallets.get(table.players[seat].user_id or 0)
        if wallet and wallet.dice:
            spend_die(wallet.user_id, table.match, step)
    table.changes.include(Extent.ROSTER)


def _locked_wallets(table: LockedTable) -> dict[int, Wallet]:
    """Everyone's, in the order that the payouts take, since the same write may end the match."""
    return {user_id: locked_wallet(user_id) for user_id in sorted(p.user_id for p in table.players if p.user_id)}


def _has_chosen_a_die(player: Player) -> bool:
    match = player.match
    return player.seat in match.definition.economy.items_chosen(match.rules.load_state(match.state))
