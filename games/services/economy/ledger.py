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
    hats = source.hats()  # refunded here, and bought again below
    honey = source.honey + sum(hats.values()) - source.ledger.get(reason=LedgerEntry.Reason.WELCOME).honey
    dice = source.dice
    price = StoreTerms.current().die_price
    while target.honey + honey < 0 and dice:  # dice bought with the second welcome gift go back to the store
        honey, dice = honey + price, dice - 1
    honey = max(honey, -target.honey)
    book(source, LedgerEntry.Reason.MERGE, str(target.pk), honey=-source.honey, dice=-source.dice)
    if honey or dice:
        book(target, LedgerEntry.Reason.MERGE, str(source.pk), honey=honey, dice=dice)
    _buy_again(target, hats, source.hat)


def _buy_again(wallet: Wallet, hats: dict[str, int], worn: str) -> None:
    """A guest's hats at what they cost, the worn one first. Any that only a second welcome gift could buy is left."""
    owned = set(wallet.hats())
    for hat in sorted(hats, key=lambda hat: hat != worn):
        if hat not in owned and hats[hat] <= wallet.honey:
            book(wallet, LedgerEntry.Reason.HAT, hat, honey=-hats[hat])
            owned.add(hat)
    if worn in owned and not wallet.hat:
        wallet.hat = worn
        wallet.save(update_fields=["hat"])
