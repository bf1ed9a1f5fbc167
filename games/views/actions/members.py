"""What anyone at a table does."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from accounts.locks import lock_user
from accounts.profiles import remember_guest
from games.forms.actions import ContributionForm, MessageForm, PlaceForm, RenameForm, ReportForm, SwitchForm
from games.live.page_state import notice_frame
from games.services.lobby import membership
from games.services.match import chat
from games.views.actions.base import action
from games.views.responses import go_home


@action(MessageForm)
def say(code: str, user_id: int, text: str, channel: str, key: str) -> None:
    chat.say(code, user_id, text, channel, key)


def _thanks(request: HttpRequest) -> HttpResponse:
    return HttpResponse(notice_frame(gettext("Thank you. Site staff will look at that message.")))


@action(ReportForm, answer=_thanks)
def report(code: str, user_id: int, message: str) -> None:
    chat.report(code, user_id, message)


@action(SwitchForm)
def set_ready(code: str, user_id: int, on: bool) -> None:
    membership.set_ready(code, user_id, on)


@action(PlaceForm)
def change_place(code: str, user_id: int, place: str) -> None:
    membership.change_place(code, user_id, place)


@action(RenameForm)
@transaction.atomic
def rename(code: str, user_id: int, name: str, avatar: str) -> None:
    lock_user(user_id)
    member = membership.rename(code, user_id, name, avatar)
    remember_guest(user_id, member.name, member.avatar)


@action(ContributionForm)
def contribute(code: str, user_id: int, value: str) -> None:
    membership.contribute(code, user_id, value)


@action(answer=go_home)
def leave(code: str, user_id: int) -> None:
    membership.leave(code, user_id)
