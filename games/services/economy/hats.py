"""Buying hats, and choosing which to wear."""

from django.db import transaction

from config.ops.unavailable import follow_up
from games.models import LedgerEntry, Lobby, StoreTerms, Wallet
from games.rules.contract import Refusal
from games.services.economy.ledger import book
from games.services.economy.shop import check_funds, wallet_of
from games.services.table import store


def buy_hat(user_id: int, hat: str) -> None:
    """And put it on. One that they own already costs nothing."""
    with transaction.atomic():
        wallet = wallet_of(user_id)
        if hat not in wallet.hats():
            price = StoreTerms.current().price_of(hat)
            check_funds(wallet, price)
            book(wallet, LedgerEntry.Reason.HAT, hat, honey=-price)
        _put_on(wallet, hat)
    show_hat(user_id)


def wear_hat(user_id: int, hat: str) -> None:
    """A blank `hat` takes theirs off."""
    with transaction.atomic():
        wallet = wallet_of(user_id)
        if hat and hat not in wallet.hats():
            raise Refusal("not_your_hat", "Buy that hat before you wear it.")
        _put_on(wallet, hat)
    show_hat(user_id)


@follow_up
def show_hat(user_id: int) -> None:
    """Any write between matches hands out hats. A table is locked before a wallet, so hold no wallet here."""
    waiting = Lobby.objects.filter(status__in=[Lobby.Status.OPEN, Lobby.Status.FINISHED], members__user=user_id)
    for code in waiting.values_list("code", flat=True):
        with store.write_table(code, closed_too=True):
            pass


def _put_on(wallet: Wallet, hat: str) -> None:
    wallet.hat = hat
    wallet.save(update_fields=["hat"])
