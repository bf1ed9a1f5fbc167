"""A kept table's own page: the next game night, the season, and past evenings. Its link is all that one needs."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import ensure_user
from accounts.limits import LimitReached
from accounts.profiles import remember_guest
from accounts.refusals import refused
from games.forms.game_night import AnswerForm
from games.models import GameNight, Lobby, Member
from games.models.codes import read_code
from games.presenters.calendars import calendar_file
from games.presenters.daily.progress import regulars_who_solved
from games.presenters.game_night import next_night, season
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.services.kept import game_nights
from games.services.seats import presence
from games.services.seats.invitations import is_locked_out
from games.views.decorators import member_required
from games.views.joining import earlier_visit, offered_names, table_required, tell_name
from games.views.links import public_link
from games.views.local_time import local_now
from games.views.regulars import may_see_regulars, stay_signed_in
from games.views.responses import status_of


def kept_table_required(
    view: Callable[[HttpRequest, Lobby, Member | None], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Call `view(request, lobby, member)` for anyone whom the table would admit. The join page tells others why not."""

    @table_required
    def found(request: HttpRequest, lobby: Lobby) -> HttpResponse:
        member = earlier_visit(request, lobby)
        if is_locked_out(lobby, member, request.user.pk) or (member and member.banned):
            return redirect(lobby)
        if lobby.keeper_id:
            return view(request, lobby, member)
        if lobby.host_id and lobby.host_id == request.user.pk:
            return redirect("host:games_lobby_night", lobby.pk)
        return refused(request, gettext("Only a kept table has game nights and seasons."), status=404)

    @wraps(view)
    def wrapper(request: HttpRequest, code: str) -> HttpResponse:
        seated = presence.find_member(read_code(code), request.user.pk)
        return found(request, seated.lobby.code if seated else code)

    return wrapper


@require_http_methods(["GET", "HEAD", "POST"])
@kept_table_required
def page(request: HttpRequest, lobby: Lobby, member: Member | None) -> HttpResponse:
    typed, name = request.POST if request.method == "POST" else None, getattr(request.user, "display_name", "")
    form = AnswerForm(typed, initial={"name": name}, needs_name=not name)
    status = 422 if form.is_bound else 200
    if form.is_valid():
        try:
            _answer(request, lobby, member, form)
            return redirect("table_night", lobby.code)
        except (Refusal, LimitReached) as refusal:
            form.add_error(getattr(refusal, "field", None), refusal_text(refusal))
            status = status_of(refusal)
    context: dict[str, object] = {"lobby": lobby, "me": member, "form": form, "night": next_night(lobby)}
    context["names"] = offered_names(lobby, form, member)
    if may_see_regulars(lobby, member, request.user.pk):
        context |= {"season": season(lobby, member, request.GET), "names_shown": True}
        context["solvers"] = regulars_who_solved(lobby, local_now(request).date())
    return render(request, "night/page.html", context, status=status)


@require_safe
@kept_table_required
def calendar(request: HttpRequest, lobby: Lobby, member: Member | None) -> HttpResponse:
    night = GameNight.objects.filter(lobby=lobby).first()
    if night is None or night.next_start(timezone.now()) is None:
        return refused(request, gettext("No game night is planned."), status=404)
    link = None if settings.ADDRESS_IS_TEMPORARY else public_link(request, lobby.get_absolute_url())
    return HttpResponse(
        calendar_file(lobby, night, link),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="game-night.ics"'},
    )


@require_safe
@member_required
def summary(request: HttpRequest, member: Member) -> HttpResponse:
    """One line for the table page, which fetches it as soon as the table is kept. That also renews a guest."""
    solvers = regulars_who_solved(member.lobby, local_now(request).date())
    return render(request, "night/summary.html", {"night": next_night(member.lobby), "solved": len(solvers)})


def _answer(request: HttpRequest, lobby: Lobby, member: Member | None, form: AnswerForm) -> None:
    coming, name, shown = (form.cleaned_data[field] for field in ("on", "name", "night"))
    game_nights.require_night(GameNight.objects.filter(lobby=lobby).first(), timezone.now(), shown)  # before any guest
    user = ensure_user(request, name)
    with transaction.atomic():
        answered = game_nights.answer(lobby.code, user, coming, name, shown)
        if name and member is None:
            remember_guest(user.pk, answered.name if answered else name, user.avatar)
    if name and member is None and answered and answered.name != name:
        tell_name(request, answered.name)
    stay_signed_in(request)
    if coming and settings.ADDRESS_IS_TEMPORARY:
        messages.success(request, gettext("See you then!"))
    elif coming:
        messages.success(request, gettext("See you then! On the night, open this same link."))
