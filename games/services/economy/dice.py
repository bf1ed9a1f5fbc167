"""Custom dice in play. Choosing one sets it aside, and it is spent only when its move is made."""

from functools import partial

from games.models import LedgerEntry, Match, Player, Wallet
from games.rules.contract import Refusal
from games.services.economy import shop
from games.services.economy.ledger import book, locked_wallet
from games.services.table.working import WorkingTable


def require_spare_die(table: WorkingTable, user_id: int) -> None:
    """One that is not waiting for its move at another table."""
    wallet = _locked_wallets(table)[user_id]
    elsewhere = Player.objects.filter(user=user_id, match__status=Match.Status.RUNNING).exclude(match=table.match)
    if wallet.dice <= sum(map(_has_chosen_a_die, elsewhere.select_related("match"))):
        raise Refusal("no_die", "You have no custom die. Buy one in the store.")


def spend_used_dice(table: WorkingTable) -> None:
    items_spent = table.match.definition.economy.items_spent
    for entry in table.entries:
        table.effects += [partial(_spend, table, seat, entry.step) for seat in items_spent(entry.load_events())]


def _spend(table: WorkingTable, seat: int, step: int) -> None:
    # Since the choice, its account may have been deleted, or merged with one that could not keep the die.
    user_id = table.players[seat].user_id
    if user_id and (wallet := _locked_wallets(table).get(user_id)) and wallet.dice:
        book(wallet, LedgerEntry.Reason.DIE_USED, f"{table.match.public_id}:{step}", dice=-1, match=table.match)
        shop.show_wallet(user_id)
    table.needs_reread = True


def _locked_wallets(table: WorkingTable) -> dict[int, Wallet]:
    """Everyone's, in the order that the payouts take, since the same write may end the match."""
    return {user_id: locked_wallet(user_id) for user_id in sorted(p.user_id for p in table.players if p.user_id)}


def _has_chosen_a_die(player: Player) -> bool:
    match = player.match
    return player.seat in match.definition.economy.items_chosen(match.rules.load_state(match.state))
