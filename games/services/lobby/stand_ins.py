"""Who has the host's powers while the host cannot use them."""

from games.models import Place
from games.services.table.log import notice
from games.services.table.working import WorkingTable


def pass_hosting(table: WorkingTable) -> None:
    """A host who leaves gives up the table. One who is out of contact, or a ghost, only lends the powers."""
    lobby = table.lobby
    before = lobby.in_charge_id
    if table.is_running and table.step.hushed and not table.match.paused_at and _may_host(table, before):
        return  # it would show who is there, which waits for dawn
    present = sorted((m for m in table.members if m.is_present), key=lambda m: (m.muted, m.place == Place.SPECTATOR))
    if not present:
        lobby.acting_host_id = None
        return
    if not table.is_running:
        rightful = (user_id for user_id in (lobby.guardian_id, lobby.keeper_id) if table.on_hand(user_id) in present)
        lobby.host_id = next(rightful, lobby.host_id)
    owner = table.on_hand(lobby.host_id)
    if owner is None or owner.place in (Place.GONE, Place.SCREEN):
        owner = next((member for member in present if member.user_id == before), present[0])
        lobby.host_id = owner.user_id
    trusted = [member for member in present if member is owner or not member.muted]
    able = [member for member in trusted if _may_host(table, member.user_id)]
    # A ghost keeps the powers rather than lend them to a spectator.
    borrowers = [m for m in able if m.place != Place.SPECTATOR] or ([] if owner.is_present else trusted)
    if owner in able or not borrowers:
        lobby.acting_host_id = None
    elif all(member.user_id != lobby.acting_host_id for member in able):
        lobby.acting_host_id = borrowers[0].user_id
    if lobby.in_charge_id != before:
        notice(table, "new_host", table.on_hand(lobby.in_charge_id))


def _may_host(table: WorkingTable, user_id: int | None) -> bool:
    player = table.find_player(user_id)
    return player is None or table.rules.may_host(table.state, player.seat)
