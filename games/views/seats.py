"""Carrying a seat to another browser, and asking for one whose browser is lost."""

from datetime import timedelta

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.guests import ensure_user
from accounts.limits import LimitReached
from accounts.names import MAX_NAME_LENGTH
from games.forms.actions import MemberForm
from games.models import Lobby, Member, Place, SeatRequest
from games.models.codes import read_code
from games.presenters.refusals import refusal_code, refusal_text
from games.rules.contract import Refusal
from games.services.seats import seat_links, seat_requests
from games.views.decorators import member_required
from games.views.joining import earlier_visit, table_required
from games.views.links import public_link
from games.views.regulars import may_learn_code, stay_signed_in
from games.views.responses import go_to, status_of

_SEATS = (Place.PLAYER, Place.NARRATOR)
_LINK_STATUSES = {"wrong_link": 404, **dict.fromkeys(("used_link", "expired_link", "seat_gone", "closed"), 410)}


@require_safe
@member_required
def carry(request: HttpRequest, member: Member) -> HttpResponse:
    """A new link to one's own seat, for the dialog."""
    link = public_link(request, reverse("seat_link", args=[seat_links.new_token(member)]))
    context = {
        "link": link,
        "qr": segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True),
        "minutes": settings.SEAT_LINK_LIFETIME // timedelta(minutes=1),
        "hosts": member.user_id == member.lobby.host_id,
        "keeps": member.lobby.is_kept_through(member),
        "loopback_only": settings.LOOPBACK_ONLY,
    }
    return render(request, "seats/carry.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def seat_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the link, since chat apps fetch whatever is pasted into them."""
    try:
        member = seat_links.member_of(token)
        if request.user.is_authenticated and request.user.pk == member.user_id:
            return _to_its_holder(request, token, member)
        seat_links.check(token, member)
        if request.method != "POST":
            context = {"member": member, "keeps": member.lobby.is_kept_through(member)}
            return render(request, "seats/link.html", context)
        seat_links.use(token, ensure_user(request).pk)
    except (Refusal, LimitReached) as refusal:
        code = refusal_code(refusal)
        response = render(request, "seats/link_refused.html", {"cause": refusal_text(refusal)})
        response.status_code, response["X-Refusal"] = _LINK_STATUSES.get(code, status_of(refusal)), code
        return response
    if member.lobby.lasts:
        stay_signed_in(request)
    return redirect(member.lobby)


def _to_its_holder(request: HttpRequest, token: str, member: Member) -> HttpResponse:
    """They opened a link of their own in the same browser, or went back to the one that brought them here."""
    try:
        seat_links.check(token, member)
    except Refusal:
        if not may_learn_code(member.lobby, member.user_id):
            raise
        return redirect(member.lobby)
    return render(request, "seats/link.html", {"member": member, "is_own": True})


@require_http_methods(["GET", "HEAD", "POST"])
def ask(request: HttpRequest, code: str) -> HttpResponse:
    """The seats to choose from, and then the wait for an answer. The waiting page polls this."""
    lobby = Lobby.objects.filter(former_codes__code=read_code(code)).first()
    if lobby and (asked := _awaited(request, lobby)):
        if "withdraw" in request.POST:
            seat_requests.withdraw(lobby.code, asked.user_id)
            return redirect("table", code)
        lobby.code = read_code(code)  # they wait under the code that they know, and learn the new one with a yes
        return _wait(request, lobby, asked)
    response = table_required(_choose)(request, code)
    answers_poll = response.status_code == 204 or "HX-Redirect" in response
    return HttpResponseClientRefresh() if request.headers.get("HX-Request") and not answers_poll else response


def _choose(request: HttpRequest, lobby: Lobby) -> HttpResponse:
    refusal: Refusal | LimitReached | None = None
    if request.method == "POST":
        try:
            _ask_or_withdraw(request, lobby)
            return redirect("table_ask", lobby.code)
        except (Refusal, LimitReached) as error:
            refusal = error
    if not refusal and (asked := _awaited(request, lobby)):
        return _wait(request, lobby, asked)
    own, name = earlier_visit(request, lobby), request.GET.get("name", "").strip()[:MAX_NAME_LENGTH]
    asked = SeatRequest.current(lobby.pk).filter(user=request.user.pk or 0).first()
    # A spectator may be here to ask, unless their wait has just ended.
    if own and not refusal and (own.place in _SEATS or ("for" in request.GET and not asked)):
        return go_to(request, lobby)
    places = dict.fromkeys([*seat_requests.records_called(lobby, name), *seat_requests.silent_places(lobby)])
    context = {"lobby": lobby, "places": [place for place in places if place != own], "asked": asked, "name": name}
    context["error"] = refusal and refusal_text(refusal)
    return render(request, "seats/ask.html", context, status=status_of(refusal) if refusal else 200)


def _awaited(request: HttpRequest, lobby: Lobby) -> SeatRequest | None:
    """This person's request, while it could still be granted."""
    asked = SeatRequest.current(lobby.pk).filter(user=request.user.pk or 0, declined=False).first()
    if asked is None or lobby.status == Lobby.Status.CLOSED:
        return None
    return asked if asked.for_record or asked.member in seat_requests.silent_places(lobby) else None


def _wait(request: HttpRequest, lobby: Lobby, asked: SeatRequest) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return HttpResponse(status=204)
    context = {"lobby": lobby, "asked": asked, "days": settings.RECORD_REQUEST_LIFETIME.days}
    context["asks_keeper"] = asked.for_record and lobby.keeper_id and not lobby.is_kept_by(asked.member.user_id)
    return render(request, "seats/wait.html", context)


def _ask_or_withdraw(request: HttpRequest, lobby: Lobby) -> None:
    if "withdraw" in request.POST:
        seat_requests.withdraw(lobby.code, request.user.pk or 0)
    else:
        number = MemberForm.read(request.POST)["member"]
        seat_requests.ask(lobby.code, ensure_user(request).pk, number)
