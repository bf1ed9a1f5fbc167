"""Naming and keeping a table, planning its game night, and starting a season."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.host.owned import OwnedAdmin, tables_of, user_id
from games.forms.game_night import PlanForm, TableNameForm
from games.models import GameNight, Lobby
from games.presenters.game_night import next_night
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.views.actions import host, keeping
from games.views.actions.base import Action
from games.views.links import public_link
from games.views.regulars import stay_signed_in
from games.views.responses import go_to

# By the form's field `do`, each with what the host is told once it is done.
CHANGES: dict[str, tuple[Action, Any]] = {
    "name": (keeping.set_name, _("The name is saved.")),
    "keep": (keeping.keep, _("This table is kept.")),
    "stop-keeping": (keeping.keep, _("This table is no longer kept.")),
    "plan": (keeping.plan_night, _("The game night is planned. Share the table's link.")),
    "cancel": (keeping.cancel_night, _("The game night is cancelled.")),
    "season": (keeping.new_season, _("A new season has begun.")),
    "remove": (host.remove, _("Removed from the table.")),
    "ban": (host.ban, _("Banned from this table.")),
}


def edit(admin: OwnedAdmin, request: HttpRequest, lobby: Lobby) -> HttpResponse:
    change = request.POST.get("do", "")
    naming = TableNameForm(request.POST if change in ("name", "keep") else None, initial={"name": lobby.name})
    plan = PlanForm(request.POST if change == "plan" else None, initial=_planned(lobby))
    typed = next((form for form in (naming, plan) if form.is_bound), None)
    if request.method == "POST" and (typed is None or typed.is_valid()):
        try:
            return _make(change, request, lobby)
        except Refusal as refusal:
            if typed is None:
                messages.error(request, refusal_text(refusal))
                return go_to(request, "host:games_lobby_night", lobby.pk)
            typed.add_error(refusal.field, refusal_text(refusal))
    if lobby.keeper_id:
        stay_signed_in(request)
    return admin.page(
        request,
        "host/game_night.html",
        title=gettext("Game night") if lobby.keeper_id else gettext("Keep this table"),
        subtitle=lobby.name or lobby.code,
        lobby=lobby,
        may_keep=user_id(request) == (lobby.keeper_id or lobby.host_id) and lobby.status != Lobby.Status.CLOSED,
        naming=naming,
        form=plan,
        night=next_night(lobby),
        link=public_link(request, lobby.get_absolute_url()),
        link_lasts=not settings.ADDRESS_IS_TEMPORARY,
        days=settings.TABLE_KEPT_FOR.days,
        most=settings.TABLE_MAX_KEPT,
    )


def _make(change: str, request: HttpRequest, lobby: Lobby) -> HttpResponse:
    if change not in CHANGES:
        raise Http404
    action, outcome = CHANGES[change]
    action.perform(lobby.code, user_id(request), request.POST)
    messages.success(request, outcome)
    if tables_of(request).filter(pk=lobby.pk).exists():
        return go_to(request, "host:games_lobby_night", lobby.pk)
    return go_to(request, "host:index")


def _planned(lobby: Lobby) -> dict[str, Any]:
    if night := GameNight.objects.filter(lobby=lobby).first():
        return {"day": night.next_day(timezone.now()), "time": night.time, "zone": night.zone, "weekly": night.weekly}
    return {}
