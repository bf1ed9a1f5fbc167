"""What the settings in a form come to before they are saved: their odds, and the figures in force."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from config.gentle import worded_for
from games.admin.host.owned import draft_table
from games.forms.numbers import WholeNumberField
from games.forms.settings import SettingsForm, likely_players
from games.models import Member, Place
from games.models.lobby import MAX_SEATS
from games.presenters.odds import odds_context
from games.services.lobby.simulations.waiting import ask_for


class WhatIfForm(forms.Form):
    players = WholeNumberField(
        label=_("Try another number of players"),
        help_text=_("Changes only the odds shown here."),
        required=False,
        min_value=1,
        max_value=MAX_SEATS,
    )


@require_POST
def odds_view(request: HttpRequest) -> HttpResponse:
    lobby = draft_table(request)
    frozen = "frozen" in request.POST  # a frozen form posts none of its fields
    with worded_for(lobby.family):
        form = lobby.definition.form(None if frozen else request.POST, instance=lobby, rules_only=True)
        outlook = {"url": request.get_full_path(), **_odds(form, WhatIfForm(request.POST))}
        return render(request, "host/odds_update.html", {"outlook": outlook, "frozen": frozen})


@require_safe
def in_force_view(request: HttpRequest) -> HttpResponse:
    """For static/js/settings.js, which sends the form's fields in the query."""
    lobby = draft_table(request)
    form = lobby.definition.form(request.GET, instance=lobby, rules_only=True, whole=True)
    values = form.values_in_force() if form.is_valid() else {}
    return JsonResponse(values | ({"readouts": readouts} if (readouts := form.readouts()) else {}))


def odds_panel(form: SettingsForm, **source: Any) -> dict[str, Any]:
    """For host/settings.html. `source` names the form's table to `draft_table`."""
    what_if = WhatIfForm()
    return {
        "url": reverse("host:odds", query=source),
        "source": urlencode(source),
        "what_if": what_if,
        **_odds(form, what_if),
    }


def _odds(form: SettingsForm, what_if: WhatIfForm) -> dict[str, Any]:
    lobby = form.instance
    for field in [*form, *what_if]:
        if field.errors and field.name != "size":
            problem = gettext("No odds yet. %(field)s: %(problem)s")
            return {"problem": problem % {"field": field.label, "problem": field.errors[0]}}
    asked = what_if.cleaned_data["players"] if what_if.is_bound else None
    settings = form.chosen_settings()
    players = asked or likely_players(lobby, settings)
    bots = lobby.members.filter(place=Place.PLAYER, kind=Member.Kind.BOT).count() if lobby.pk else 0
    simulation = ask_for(lobby.game, settings, players)
    return {"players": players, **odds_context(lobby.game, settings, players, min(bots, players), simulation)}
