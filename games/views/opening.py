"""From "Host a table" to its lobby."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.avatars import random_avatar
from accounts.guests import ensure_user
from accounts.limits import LimitReached
from accounts.profiles import remember_guest
from accounts.refusals import refused
from games.definitions.contract import GameDefinition
from games.forms.opening import OpeningForm
from games.models import Lobby
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.services.lobby import hosting, membership
from games.views.joining import tell_name
from games.views.responses import status_of


@require_http_methods(["GET", "HEAD", "POST"])
def create_table(request: HttpRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    if posted is None and "game" not in request.GET:
        return redirect("home")
    user = request.user
    name, avatar = (user.display_name, user.avatar) if user.is_authenticated else ("", random_avatar())
    form = OpeningForm(posted, name=name, avatar=avatar)
    try:
        game = membership.offered_game((request.GET if posted is None else posted).get("game", ""))
        if form.is_valid():
            return redirect(_open(request, game, form))
    except (Refusal, LimitReached) as refusal:
        return refused(request, refusal_text(refusal), status_of(refusal))
    return render(request, "lobby/opening.html", {"game": game, "form": form}, status=422 if form.is_bound else 200)


def _open(request: HttpRequest, game: GameDefinition, form: OpeningForm) -> Lobby:
    name, avatar, options = form.cleaned_data.get("name"), form.cleaned_data["avatar"], form.table_options()
    user = ensure_user(request, name, avatar)
    with transaction.atomic():
        settings = game.form.living_room_defaults if options["living_room"] else {}
        table = membership.create_table(user, game.key, settings, **options)
        if name:
            member = membership.rename(table.code, user.pk, name, avatar)
            remember_guest(user.pk, member.name, member.avatar)
        if form.cleaned_data["family"]:  # last, so that the name that they typed is put aside like any other
            hosting.configure(table.code, user.pk, {}, family=True)
            tell_name(request, table.members.get(user=user).name)
    return table
