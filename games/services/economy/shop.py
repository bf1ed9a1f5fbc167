"""Buying custom dice."""

from django.db import transaction
from django.utils.translation import gettext_noop

from accounts.locks import lock_user
from config.ops.unavailable import follow_up
from games.models import LedgerEntry, Lobby, StoreTerms, Wallet
from games.rules.contract import Refusal
from games.services.economy.ledger import book, locked_wallet
from games.services.table import store

MAX_DICE_A_PURCHASE = 50


@transaction.atomic
def wallet_of(user_id: int) -> Wallet:
    lock_user(user_id)
    return locked_wallet(user_id)


def check_funds(wallet: Wallet, cost: int) -> None:
    if cost > wallet.honey:
        message = gettext_noop("That costs %(cost)s honey, and you have %(honey)s.")
        raise Refusal("not_enough_honey", message, cost=cost, honey=wallet.honey)


def buy_dice(user_id: int, count: int, key: str) -> None:
    """`key` names the purchase: sent twice, it buys once."""
    if not 1 <= count <= MAX_DICE_A_PURCHASE:
        raise Refusal("bad_count", "Buy from 1 to %(most)s dice at a time.", most=MAX_DICE_A_PURCHASE)
    with transaction.atomic():
        wallet = wallet_of(user_id)
        if not wallet.ledger.filter(reason=LedgerEntry.Reason.PURCHASE, key=key).exists():
            cost = count * StoreTerms.current().die_price
            check_funds(wallet, cost)
            book(wallet, LedgerEntry.Reason.PURCHASE, key, honey=-cost, dice=count)
    show_wallet(user_id)


@follow_up
def show_wallet(user_id: int) -> None:
    """Refresh the tables where this person is playing. A table is locked before a wallet, so hold no wallet here."""
    playing = Lobby.objects.filter(status=Lobby.Status.PLAYING, match__players__user=user_id)
    for code in playing.values_list("code", flat=True):
        with store.write_table(code, closed_too=True) as table:
            table.needs_reread = True
