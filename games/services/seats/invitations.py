"""Who can come in: locking a table, changing its code, and hiding the code on shared screens."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from accounts.locks import lock_user
from games.models import FormerCode, Lobby, Member
from games.models.invitations import unused_code
from games.models.powers import Power
from games.rules.contract import Refusal
from games.services.table.store import using, write_table
from games.services.table.working import WorkingTable

FORMER_CODES_KEPT = 20


def set_locked(code: str, user_id: int, locked: bool) -> None:
    with using(Power.LOCK, code, user_id) as table:
        table.lobby.locked = locked


def set_code_hidden(code: str, user_id: int, hidden: bool) -> None:
    with using(Power.LOCK, code, user_id) as table:
        table.lobby.code_hidden = hidden


def change_code(code: str, user_id: int, replacing: str = "") -> str:
    """Gives the table's code. If that is no longer `replacing`, this is a repeat and nothing changes."""
    with using(Power.KEEP, code, user_id) as table:
        lobby = table.lobby
        if lobby.code == (replacing or code):
            FormerCode.objects.create(code=lobby.code, lobby=lobby, changed_at=table.now)
            forgotten = lobby.former_codes.order_by("-pk").values_list("pk", flat=True)[FORMER_CODES_KEPT:]
            FormerCode.objects.filter(pk__in=list(forgotten)).delete()
            lobby.code = unused_code()
    return lobby.code


def is_locked_out(lobby: Lobby, earlier: Member | None, user_id: int | None) -> bool:
    """A locked table admits nobody new. Whoever has been at it may come back, unless the host removed them."""
    if lobby.is_kept_by(user_id):  # even one whose seat has moved
        return False
    return lobby.locked and (earlier is None or earlier.removed) and not (earlier and earlier.banned)


@contextmanager
def coming_in(code: str, user_id: int) -> Iterator[WorkingTable]:
    with transaction.atomic():
        lock_user(user_id)
        with write_table(code) as table:
            if code != table.lobby.code:
                raise Refusal("code_changed", "This table has a new code. Ask the host for the new link.")
            if is_locked_out(table.lobby, table.find_member(user_id), user_id):
                raise Refusal("locked", "The host has locked this table. Ask them to unlock it, then try again.")
            yield table
