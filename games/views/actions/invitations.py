"""Who can come in."""

from games.forms.actions import SwitchForm
from games.forms.invitations import NewCodeForm
from games.services.seats import invitations
from games.views.actions.base import action


@action(SwitchForm)
def lock(code: str, user_id: int, on: bool) -> None:
    invitations.set_locked(code, user_id, on)


@action(SwitchForm)
def hide_code(code: str, user_id: int, on: bool) -> None:
    invitations.set_code_hidden(code, user_id, on)


@action(NewCodeForm)
def new_code(code: str, user_id: int, replacing: str) -> None:
    invitations.change_code(code, user_id, replacing)
