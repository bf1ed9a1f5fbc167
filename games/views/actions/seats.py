"""The queue for a seat, the host's answer to someone who lost theirs, and raised hands."""

from games.forms.actions import MemberForm, SeatRequestForm, SwitchForm
from games.services import seat_requests, taking_part
from games.views.actions.base import action


@action(SwitchForm)
def deal_in(code: str, user_id: int, on: bool) -> None:
    taking_part.set_queued(code, user_id, on)


@action(SeatRequestForm)
def give_seat(code: str, user_id: int, request: int) -> None:
    seat_requests.agree(code, user_id, request)


@action(SeatRequestForm)
def refuse_seat(code: str, user_id: int, request: int) -> None:
    seat_requests.decline(code, user_id, request)


@action(SwitchForm)
def set_hand(code: str, user_id: int, on: bool) -> None:
    taking_part.set_hand(code, user_id, on)


@action(MemberForm)
def lower_hand(code: str, user_id: int, member: int) -> None:
    taking_part.lower_hand_of(code, user_id, member)
