"""What the keeper of a table does."""

from datetime import date, time

from django.http import HttpRequest, HttpResponse

from games.forms.game_night import KeepForm, PlanForm, TableNameForm
from games.services.kept import game_nights, keepers
from games.services.kept.game_nights import Answers
from games.views.actions.base import action, no_content
from games.views.regulars import stay_signed_in


def _kept(request: HttpRequest) -> HttpResponse:
    stay_signed_in(request)
    return no_content(request)


@action(TableNameForm)
def set_name(code: str, user_id: int, name: str) -> None:
    keepers.set_name(code, user_id, name)


@action(KeepForm, _kept)
def keep(code: str, user_id: int, name: str, on: bool) -> None:
    if on:
        keepers.keep(code, user_id, name)
    else:
        keepers.stop_keeping(code, user_id)


@action(PlanForm)
def plan_night(code: str, user_id: int, day: date, time: time, zone: str, weekly: bool, answers: Answers) -> None:
    game_nights.plan(code, user_id, day, time, zone, weekly, answers)


@action()
def cancel_night(code: str, user_id: int) -> None:
    game_nights.cancel(code, user_id)


@action()
def new_season(code: str, user_id: int) -> None:
    keepers.start_season(code, user_id)
