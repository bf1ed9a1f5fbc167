"""The queue for a seat, the host's answer to someone who lost theirs, and raised hands."""

from games.forms.actions import MemberForm, SeatRequestForm, SwitchForm
from games.services.lobby import membership
from games.services.seats import hands, seat_requests
from games.views.actions.base import action


@action(SwitchForm)
def deal_in(code: str, user_id: int, on: bool) -> None:
    membership.set_queued(code, user_id, on)


@action(SeatRequestForm)
def give_seat(code: str, user_id: int, request: int) -> None:
    seat_requests.agree(code, user_id, request)


@action(SeatRequestForm)
def refuse_seat(code: str, user_id: int, request: int) -> None:
    seat_requests.decline(code, user_id, request)


@action(SwitchForm)
def set_hand(code: str, user_id: int, on: bool) -> None:
    hands.set_hand(code, user_id, on)


@action(MemberForm)
def lower_hand(code: str, user_id: int, member: int) -> None:
    hands.lower_hand_of(code, user_id, member)
