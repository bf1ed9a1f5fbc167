"""The part of a table's page that changes by itself: its status and its seats, and what a host does to them."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh, trigger_client_event

from games.admin.host.owned import tables_of, user_id
from games.bots.contract import Level
from games.forms.numbers import WholeNumberField
from games.models import Lobby, Match, Place, Player
from games.models.lobby import MAX_SEATS
from games.presenters.refusals import refusal_text
from games.presenters.seats import requests_to_answer
from games.rules.contract import Refusal
from games.services.lobby import hosting
from games.services.seats import presence
from games.snapshots.reading import requests_at
from games.views.actions import evening, host, invitations, seats
from games.views.actions.base import Action
from games.views.responses import go_to


class BotsForm(forms.Form):
    count = WholeNumberField(label=_("Bots to add"), initial=1, min_value=1, max_value=MAX_SEATS)
    level = forms.ChoiceField(
        label=_("Bot level"), choices=[(Level.HARD.value, _("Hard")), (Level.EASY.value, _("Easy"))]
    )


def _add_bots(request: HttpRequest, lobby: Lobby) -> None:
    form = BotsForm(request.POST)
    for field in form:
        if field.errors:
            raise Refusal("bad_bots", "%(label)s: %(problem)s", label=field.label, problem=field.errors[0])
    hosting.add_bots(lobby.code, user_id(request), **form.cleaned_data)


def _as_at_the_table(action: Action) -> Callable[[HttpRequest, Lobby], None]:
    return lambda request, lobby: action.perform(lobby.code, user_id(request), request.POST)


# Each with what the host is told once it is done.
CONTROLS: dict[str, tuple[Callable[[HttpRequest, Lobby], None], Any]] = {
    "add-bots": (_add_bots, _("The bots are seated.")),
    "add-player": (_as_at_the_table(host.add_player), _("That player is seated.")),
    "remove": (_as_at_the_table(host.remove), _("Removed from the table.")),
    "ban": (_as_at_the_table(host.ban), _("Banned from this table.")),
    "lift-ban": (_as_at_the_table(host.lift_ban), _("The ban is lifted.")),
    "mute": (_as_at_the_table(host.mute), _("Done.")),
    "hand-over": (_as_at_the_table(host.hand_over), _("The table has a new host.")),
    "lock": (_as_at_the_table(invitations.lock), _("Done.")),
    "hide-code": (_as_at_the_table(invitations.hide_code), _("Done.")),
    "new-code": (_as_at_the_table(invitations.new_code), _("The table has a new code. Share the new link.")),
    "give-seat": (_as_at_the_table(seats.give_seat), _("The seat has moved.")),
    "refuse-seat": (_as_at_the_table(seats.refuse_seat), _("Done.")),
    "pause": (_as_at_the_table(host.pause), _("Done.")),
    "game": (_as_at_the_table(evening.change_game), _("The table has changed game.")),
    "end-evening": (_as_at_the_table(evening.end_evening), _("The evening is over, and its podium is on show.")),
    "new-evening": (_as_at_the_table(evening.new_evening), _("A new evening begins with the next match.")),
    "lobby": (_as_at_the_table(host.back_to_lobby), _("The table is back in its lobby.")),
    "close": (_as_at_the_table(host.close), _("The table is closed.")),
}


def act(request: HttpRequest, lobby: Lobby, action: str) -> HttpResponse:
    if action not in CONTROLS:
        raise Http404
    if request.method != "POST":
        return redirect("host:games_lobby_change", lobby.pk)
    control, outcome = CONTROLS[action]
    level = messages.SUCCESS
    try:
        control(request, lobby)
    except Refusal as refusal:
        level, outcome = messages.ERROR, refusal_text(refusal)
    after = tables_of(request).filter(pk=lobby.pk).exclude(status=Lobby.Status.CLOSED).first()
    if after and request.headers.get("HX-Request"):  # in place, so that settings not yet saved stay as typed
        return _live_parts(request, after, outcome=outcome, failed=level == messages.ERROR)
    messages.add_message(request, level, outcome)
    return go_to(request, "host:games_lobby_change", lobby.pk) if after else go_to(request, "host:index")


@require_POST
def live(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    """Polled by the page. It counts as being at the table, so a host who reads slowly keeps their powers."""
    presence.keep_alive([member.pk for member in lobby.members.filter(user=user_id(request))])
    if request.POST.get("frozen") and not is_frozen(lobby):
        return HttpResponseClientRefresh()
    return _live_parts(request, lobby)


def status_context(request: HttpRequest, lobby: Lobby) -> dict[str, Any]:
    """No presence and no bot marks: from dusk to dawn they would show who is awake."""
    in_charge_id = lobby.in_charge_id
    running = lobby.status == Lobby.Status.PLAYING
    players = Player.objects.filter(match=lobby.match_id, removed=False)
    playing = set(players.values_list("member", flat=True)) if running else set()
    members = list(lobby.members.values("pk", "number", "user", "name", "avatar", "kind", "place", "muted", "banned"))
    people = [
        {
            **member,
            "in_match": member["pk"] in playing,
            "place": Place.PLAYER if member["pk"] in playing else Place(member["place"]),
        }
        for member in members
    ]
    pause = getattr(lobby, "pause", None)
    keeps = user_id(request) == (lobby.keeper_id or lobby.host_id)
    return {
        "lobby": lobby,
        "running": running,
        "frozen": is_frozen(lobby),
        "queue": lobby.members.filter(place=Place.SPECTATOR, queued_at__isnull=False).order_by("queued_at", "number"),
        "seat_requests": requests_to_answer(requests_at(lobby), playing=running, keeps=keeps),
        "pause": Match.Pause(pause).label if pause else "",
        "may_keep": user_id(request) == (lobby.keeper_id or in_charge_id),
        "gives_for_good": user_id(request) == lobby.keeper_id,
        "in_charge_id": in_charge_id,
        "in_charge_name": next((member["name"] for member in members if member["user"] == in_charge_id), ""),
        "in_charge": in_charge_id == user_id(request) and lobby.status != Lobby.Status.CLOSED,
        "people": [person for person in people if person["place"] != Place.GONE or person["banned"]],
    }


def is_frozen(lobby: Lobby) -> bool:
    return lobby.status in (Lobby.Status.PLAYING, Lobby.Status.CLOSED)


def _live_parts(request: HttpRequest, lobby: Lobby, **context: Any) -> HttpResponse:
    response = render(request, "host/live.html", status_context(request, lobby) | context)
    if request.POST.get("seated") != str(lobby.seated):
        trigger_client_event(response, "reseated")
    return response
