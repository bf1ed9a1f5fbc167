"""Every change to a wallet, each with its entry in the ledger. Call these inside a transaction."""

from games.models import LedgerEntry, Match, StoreTerms, Wallet


def locked_wallet(user_id: int) -> Wallet:
    """The user's wallet, opened with the starting honey on first use."""
    wallet, opened = Wallet.objects.select_for_update().get_or_create(user_id=user_id)
    if opened:
        book(wallet, LedgerEntry.Reason.WELCOME, "", honey=StoreTerms.current().starting_honey)
    return wallet


def book(wallet: Wallet, reason: str, key: str, *, honey: int = 0, dice: int = 0, match: Match | None = None) -> None:
    LedgerEntry.objects.create(wallet=wallet, reason=reason, key=key, honey=honey, dice=dice, match=match)
    wallet.honey += honey
    wallet.dice += dice
    wallet.revision += 1
    wallet.save(update_fields=["honey", "dice", "revision"])


def merge_wallets(guest_id: int, user_id: int) -> None:
    """Move over what the guest earned and bought, less the starting honey, which a player gets once."""
    wallets = {owner: locked_wallet(owner) for owner in sorted((guest_id, user_id))}
    source, target = wallets[guest_id], wallets[user_id]
    honey = source.honey - source.ledger.get(reason=LedgerEntry.Reason.WELCOME).honey
    dice = source.dice
    price = StoreTerms.current().die_price
    while target.honey + honey < 0 and dice:  # dice bought with the second welcome gift go back to the store
        honey, dice = honey + price, dice - 1
    honey = max(honey, -target.honey)
    book(source, LedgerEntry.Reason.MERGE, str(target.pk), honey=-source.honey, dice=-source.dice)
    if honey or dice:
        book(target, LedgerEntry.Reason.MERGE, str(source.pk), honey=honey, dice=dice)
