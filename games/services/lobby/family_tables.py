"""Making a table a family table, where nothing that one person types is shown to another, and undoing that.

What was typed before is moved out of the columns that pages read, so that no page has to remember to hide it.
"""

from django.utils.translation import gettext_noop

from accounts.names import look_alike, name_key
from accounts.suggestions import is_listed, suggested_names
from games.models import Lobby, Member
from games.models.lobby import MAX_SEATS
from games.models.powers import Power
from games.rules.contract import Refusal
from games.services.seats import places
from games.services.table.store import write_table
from games.services.table.working import WorkingTable

_TYPED_COLUMNS = ("name", "call_link")


def switch(table: WorkingTable, user_id: int, on: bool) -> None:
    lobby = table.lobby
    if on == lobby.family:
        return
    if on:
        table.require(user_id, Power.KEEP)
    elif user_id != lobby.guardian_id:  # a table passes to whoever is left at it, who may be a child
        message = gettext_noop("Only the person who made this a family table can switch that off.")
        raise Refusal("not_the_guardian", message, field="family")
    lobby.family, lobby.guardian_id = on, user_id if on else None
    lobby.status = Lobby.Status.OPEN  # a result's seats have the names that they were played under
    if on:
        _put_aside(table)
    else:
        _bring_back(table)


def replace_guardian(code: str) -> None:
    """For staff, when whoever made it a family table cannot come back."""
    with write_table(code) as table:
        if table.lobby.family:
            table.lobby.guardian_id = table.lobby.keeper_id or table.lobby.host_id


def check_options(*, is_public: bool | None = None, call_link: str | None = None) -> list[Refusal]:
    """For what a family table is newly asked to have."""
    refusals = []
    if is_public:
        message = gettext_noop("A family table is private, so it cannot be listed.")
        refusals.append(Refusal("family_table", message, field="is_public"))
    if call_link:
        message = gettext_noop("A family table shows nothing typed, so send the link to the call another way.")
        refusals.append(Refusal("family_table", message, field="call_link"))
    return refusals


def _put_aside(table: WorkingTable) -> None:
    lobby = table.lobby
    lobby.put_aside = {column: getattr(lobby, column) for column in _TYPED_COLUMNS}
    lobby.name, lobby.call_link, lobby.is_public = "", "", False
    everyone = _everyone(table)
    taken = [member.name for member in everyone if is_listed(member.name)]
    for member in everyone:
        if member.name and not is_listed(member.name):
            in_use = [*taken, *(other.name for other in everyone)]
            drawn = suggested_names(beside=taken[:MAX_SEATS])
            name = next(name for name in drawn if name not in taken and not any(look_alike(name, n) for n in in_use))
            table.change(member, typed_name=member.name, name=name, name_key=name_key(name))
            taken.append(name)


def _bring_back(table: WorkingTable) -> None:
    lobby = table.lobby
    for column in _TYPED_COLUMNS:
        setattr(lobby, column, lobby.put_aside.get(column, ""))
    lobby.put_aside = {}
    for member in _everyone(table):
        if member.typed_name and places.is_name_free(table, member.typed_name, but=member):
            places.set_name(table, member, member.typed_name)
        table.change(member, typed_name="")


def _everyone(table: WorkingTable) -> list[Member]:
    """Those who have gone are still in its standings. Those who are here choose first."""
    return sorted(table.look_up(), key=lambda member: not member.is_online)
