"""Coming to a table that one is not yet at."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from accounts import limits
from accounts.guests import ensure_user
from accounts.limits import LimitReached
from accounts.profiles import update_profile
from games.forms.joining import JoinForm
from games.models import Lobby, Member
from games.models.codes import read_code
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.services import lobby as lobbies
from games.services.seats import free_avatar
from games.views.home import render_home
from games.views.responses import status_of


def table_required(view: Callable[[HttpRequest, Lobby], HttpResponse]) -> Callable[..., HttpResponse]:
    """Find an outsider's table, and count a wrong code against their address."""

    @wraps(view)
    def wrapper(request: HttpRequest, code: str) -> HttpResponse:
        address = limits.client_address(request)
        try:
            limits.peek("code", address)
            lobby = Lobby.objects.select_related("host").filter(code=read_code(code)).first()
            if lobby is None:
                limits.check("code", address)
                error = gettext("There is no table with that code. Check it with the host.")
                return render_home(request, status=404, join_error=error, typed_code=code)
        except LimitReached as limit:
            return render_home(request, status=429, join_error=limit.message, typed_code=code)
        if lobby.status == Lobby.Status.CLOSED:
            return render(request, "lobby/closed.html", {"lobby": lobby}, status=410)
        return view(request, lobby)

    return wrapper


@table_required
def join_table(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    user = request.user if request.user.is_authenticated else None
    earlier = lobby.members.filter(user=user).first() if user else None
    seated = list(lobby.members.filter(place=Member.Place.PLAYER))
    initial = {
        "name": earlier.name if earlier else user.display_name if user else "",
        "avatar": user.avatar if user else free_avatar({member.avatar for member in seated}),
    }
    form = JoinForm(request.POST if request.method == "POST" else None, initial=initial)
    form.fields["name"].widget.attrs["autofocus"] = True
    status = 422 if form.is_bound else 200
    if form.is_valid():
        name, avatar = form.cleaned_data["name"], form.cleaned_data["avatar"] or initial["avatar"]
        try:
            user = ensure_user(request, name, avatar)
            if user.is_guest and (earlier is None or earlier.place == Member.Place.GONE):
                update_profile(user, display_name=name, avatar=avatar)
            lobbies.join(lobby.code, user, name, avatar, form.cleaned_data["place"] or Member.Place.PLAYER)
            return redirect(lobby)
        except (Refusal, LimitReached) as refusal:
            form.add_error(getattr(refusal, "field", None), refusal_text(refusal))
            status = status_of(refusal)
    running = lobby.status == Lobby.Status.PLAYING
    context = {
        "lobby": lobby,
        "form": form,
        "seated": seated,
        "banned": bool(earlier and earlier.banned),
        "was_here": bool(earlier and earlier.place == Member.Place.GONE),
        "running": running,
        "full": lobby.seated >= lobby.size,
        "seat_kept": bool(running and earlier and lobbies.has_kept_place(lobby, earlier)),
    }
    return render(request, "lobby/join.html", context, status=status)


@table_required
def join_as_screen(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    if request.method != "POST":
        return render(request, "lobby/join_screen.html", {"lobby": lobby})
    try:
        lobbies.join_as_screen(lobby.code, ensure_user(request))
    except (Refusal, LimitReached) as refusal:
        context = {"lobby": lobby, "error": refusal_text(refusal)}
        return render(request, "lobby/join_screen.html", context, status=status_of(refusal))
    return redirect("table_screen", lobby.code)
