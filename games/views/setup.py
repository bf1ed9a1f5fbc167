"""The host's settings form, and the odds that follow from the settings."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from games.models import Member, Place
from games.presenters.odds import odds_context
from games.services.lobby.simulations.waiting import ask_for
from games.views.decorators import member_required


@require_http_methods(["GET", "POST"])
@member_required
def settings(request: HttpRequest, member: Member) -> HttpResponse:
    lobby = member.lobby
    form = lobby.definition.form(request.POST if request.method == "POST" else None, instance=lobby)
    if form.is_valid() and form.apply(member.user_id or 0):
        return HttpResponse(status=204)
    return render(request, "lobby/settings.html", {"form": form, "lobby": lobby}, status=422 if form.is_bound else 200)


@require_safe
@member_required
def odds(request: HttpRequest, member: Member) -> HttpResponse:
    """Fetched apart from the lobby, so that a slow estimate holds up nothing."""
    lobby = member.lobby
    bots = lobby.members.filter(place=Place.PLAYER, kind=Member.Kind.BOT).count()
    table = lobby.game, lobby.game_settings(), lobby.seated
    context = odds_context(*table, bots, ask_for(*table))
    context |= {"lobby": lobby, "is_host": lobby.host_id == member.user_id and not lobby.acting_host_id}
    return render(request, "lobby/odds.html", context)
