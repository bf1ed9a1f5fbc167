"""What a player does in a match."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse

from games.forms.actions import PurchaseForm, SwitchForm
from games.forms.moves import MoveForm, read_move_id
from games.live.page_state import answer_frame
from games.models import Member
from games.rules.contract import Refusal
from games.services.economy import shop
from games.services.match import play
from games.services.seats import presence
from games.views.actions.base import Action, action, no_content
from games.views.responses import status_of


class MoveAction(Action):
    """A move with an id is answered as it is over the socket."""

    def respond(self, request: HttpRequest, member: Member) -> HttpResponse:
        if member.presence != Member.Presence.ONLINE:  # a socket tells of that as it opens
            presence.note_return(member.lobby.code, member.user_id or 0)
        if not (move_id := read_move_id(request.POST)):
            return super().respond(request, member)
        try:
            super().respond(request, member)
        except Refusal as refusal:
            answer = answer_frame(move_id, refusal)
            return HttpResponse(answer, "application/json", status_of(refusal), headers={"X-Refusal": refusal.code})
        return HttpResponse(answer_frame(move_id), "application/json")


@partial(MoveAction, MoveForm, no_content)
def move(code: str, user_id: int, **fields: Any) -> None:
    play.make_move(code, user_id, play.Move(**fields))


@action(PurchaseForm)
def buy(code: str, user_id: int, count: int, key: str) -> None:
    shop.buy_dice(user_id, count, key)
    play.note_activity(code, user_id)


@action(SwitchForm)
def set_auto(code: str, user_id: int, on: bool) -> None:
    play.set_auto(code, user_id, on)


@action()
def take_seat_back(code: str, user_id: int) -> None:
    play.take_seat_back(code, user_id)


@action()
def skip_to_result(code: str, user_id: int) -> None:
    play.skip_to_result(code, user_id)
