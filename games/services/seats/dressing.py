"""Hats at a table. They change only between matches, as a change at night would show who is awake."""

from games.models import Wallet
from games.services.table.working import WorkingTable


def hand_out_hats(table: WorkingTable) -> None:
    """Each member wears what their user has chosen, however they came by their place."""
    wallets = Wallet.objects.filter(user__in=[member.user_id for member in table.members if member.user_id])
    worn = dict(wallets.values_list("user", "hat"))
    for member in table.members:
        member.hat = worn.get(member.user_id or 0, "")
