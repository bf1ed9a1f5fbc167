"""Coming to a table that one is not yet at."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from accounts import limits
from accounts.avatars import AVATARS
from accounts.guests import ensure_user
from accounts.limits import LimitReached
from accounts.names import set_apart
from accounts.profiles import remember_guest
from accounts.suggestions import is_listed
from config.gentle import worded_for
from games.forms.joining import NEXT_MATCH, JoinForm
from games.models import Lobby, Member, Place, SeatMove
from games.models.codes import read_code
from games.presenters.game_night import next_night, season
from games.presenters.names import names_on_offer
from games.presenters.refusals import refusal_code, refusal_text
from games.rules.contract import Refusal
from games.services.lobby import membership
from games.services.seats import seat_requests
from games.services.seats.invitations import is_locked_out
from games.services.seats.places import free_avatar, held_avatars
from games.views.home import render_home
from games.views.regulars import may_learn_code, may_see_regulars, stay_signed_in
from games.views.responses import status_of


def table_required(view: Callable[[HttpRequest, Lobby], HttpResponse]) -> Callable[..., HttpResponse]:
    """Find an outsider's table, and count a wrong code against their address."""

    @wraps(view)
    def wrapper(request: HttpRequest, code: str) -> HttpResponse:
        address = limits.client_address(request)
        try:
            limits.peek("code", address)
            tables = Lobby.objects.select_related("host")
            lobby = tables.filter(code=read_code(code)).first()
            recoded = None if lobby else tables.filter(former_codes__code=read_code(code)).first()
            if recoded and may_learn_code(recoded, request.user.pk):
                lobby = recoded
            if lobby is None:
                limits.check("code", address)
                if recoded:
                    return render(request, "lobby/code_changed.html", status=410)
                error = gettext("There is no table with that code. Check it with the host.")
                return render_home(request, status=404, join_error=error, typed_code=code)
        except LimitReached as limit:
            return render_home(request, status=429, join_error=limit.message, typed_code=code)
        if lobby.status == Lobby.Status.CLOSED:
            return render(request, "lobby/closed.html", {"lobby": lobby}, status=410)
        with worded_for(lobby.family):
            return view(request, lobby)

    return wrapper


@table_required
def join_table(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    user = request.user if request.user.is_authenticated else None
    earlier = earlier_visit(request, lobby)
    seated = list(lobby.members.filter(place=Place.PLAYER))
    people = [member for member in seated if member.kind != Member.Kind.BOT]
    running, full = lobby.status == Lobby.Status.PLAYING, len(people) >= lobby.size
    held = held_avatars(seated)
    if running or full:  # no bot gives its own up to a spectator, who shares one only when there is no other
        held = {member.avatar for member in seated if len(seated) < len(AVATARS)}
    name, avatar = (earlier.name, earlier.avatar) if earlier else (user.display_name, user.avatar) if user else ("", "")
    if not avatar or avatar in held:
        avatar = free_avatar({member.avatar for member in seated})
    form = JoinForm(request.POST if request.method == "POST" else None, name=name, avatar=avatar, held=held)
    status = 422 if form.is_bound else 200
    if locked_out := is_locked_out(lobby, earlier, request.user.pk):
        status = 409 if form.is_bound else 200
    elif form.is_valid():
        try:
            _join(request, lobby, form)
            return redirect(lobby)
        except (Refusal, LimitReached) as refusal:
            error = ValidationError(refusal_text(refusal), code=refusal_code(refusal))
            form.add_error(getattr(refusal, "field", None), error)
            status = status_of(refusal)
    context = {
        "lobby": lobby,
        "form": form,
        "names": offered_names(lobby, form, earlier or _moved_record(request, lobby)),
        "company": [] if lobby.resting else people,
        "earlier": earlier,
        "locked_out": locked_out,
        "may_ask": form.has_error("name", "name_taken")
        or (lobby.lasts and not earlier)
        or bool(seat_requests.silent_places(lobby)),
        "moved_away": user and not earlier and SeatMove.objects.filter(member__lobby=lobby, former_user=user).exists(),
        "running": running,
        "full": full,
        "seat_kept": bool(running and earlier and membership.has_kept_place(lobby, earlier)),
    }
    if lobby.keeper_id and not (locked_out or (earlier and earlier.banned)):
        context |= {"me": earlier, "night": next_night(lobby)}
        if may_see_regulars(lobby, earlier, request.user.pk):
            context["season"] = season(lobby, earlier)
    return render(request, "lobby/join.html", context, status=status)


@table_required
def join_as_screen(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    earlier = earlier_visit(request, lobby)
    if (locked_out := is_locked_out(lobby, earlier, request.user.pk)) or request.method != "POST":
        shown = {"lobby": lobby, "earlier": earlier, "locked_out": locked_out}
        return render(request, "lobby/join_screen.html", shown, status=409 if request.method == "POST" else 200)
    try:
        membership.join_as_screen(lobby.code, ensure_user(request))
    except (Refusal, LimitReached) as refusal:
        context = {"lobby": lobby, "error": refusal_text(refusal)}
        return render(request, "lobby/join_screen.html", context, status=status_of(refusal))
    return redirect("table_screen", lobby.code)


def offered_names(lobby: Lobby, form: Form, earlier: Member | None) -> list[str]:
    """None where names are typed. A choice outlasts a refusal that is about something else."""
    if not lobby.family:
        return []
    chosen = form.data.get("name", "")
    return names_on_offer(lobby, chosen if is_listed(chosen) else earlier.name if earlier else "")


def earlier_visit(request: HttpRequest, lobby: Lobby) -> Member | None:
    return lobby.members.filter(user=request.user.pk).first() if request.user.is_authenticated else None


def _moved_record(request: HttpRequest, lobby: Lobby) -> Member | None:
    """A keeper takes it back by its name, which they cannot type at a family table."""
    if not (lobby.family and lobby.is_kept_by(request.user.pk)):
        return None
    return lobby.members.filter(place=Place.GONE, moves__former_user=request.user.pk).last()


def tell_name(request: HttpRequest, name: str) -> None:
    messages.info(request, gettext("Your name at this table is %(name)s.") % {"name": set_apart(name)})


def _join(request: HttpRequest, lobby: Lobby, form: JoinForm) -> None:
    name, shown = form.cleaned_data["name"], form.cleaned_data["avatar"]
    avatar, place = shown or form.initial["avatar"], form.cleaned_data["place"] or Place.PLAYER
    user = ensure_user(request, name, avatar)
    with transaction.atomic():
        first_place = Place.SPECTATOR if place == NEXT_MATCH else place
        member = membership.join(lobby.code, user, name, avatar, first_place, insist=form.chose_avatar())
        if place == NEXT_MATCH:
            membership.set_queued(lobby.code, user.pk, True)
        remember_guest(user.pk, member.name, member.avatar)
    if lobby.lasts:
        stay_signed_in(request)
    if (lobby.lasts or lobby.family) and member.name != name:
        tell_name(request, member.name)
    if shown and form.cleaned_data["offered"] and member.avatar != shown:
        swapped = gettext("Another player took that avatar first. Yours is: %(animal)s.")
        messages.info(request, swapped % {"animal": AVATARS[member.avatar]})
