"""What a player does in a match."""

from typing import Any

from games.forms.actions import PurchaseForm, SwitchForm
from games.forms.moves import MoveForm
from games.services import play, store
from games.views.actions.base import action


@action(MoveForm)
def move(code: str, user_id: int, **fields: Any) -> None:
    play.make_move(code, user_id, play.Move(**fields))


@action(PurchaseForm)
def buy(code: str, user_id: int, count: int, key: str) -> None:
    store.buy_dice(user_id, count, key)


@action(SwitchForm)
def set_auto(code: str, user_id: int, on: bool) -> None:
    play.set_auto(code, user_id, on)


@action()
def take_seat_back(code: str, user_id: int) -> None:
    play.take_seat_back(code, user_id)


@action()
def skip_to_result(code: str, user_id: int) -> None:
    play.skip_to_result(code, user_id)
