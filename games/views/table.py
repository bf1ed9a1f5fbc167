"""The table page, its shared-screen twin, and what they fetch."""

import io
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.refusals import refused
from config.gentle import worded_for
from games.live.page_state import NotAtTable, PageState, partial
from games.live.renderer import Renderer
from games.models import Member, Place
from games.models.codes import read_code
from games.presenters.moments import bookmark, left_off_at, plays_moments
from games.presenters.refusals import refusal_text
from games.registry import DEFINITIONS
from games.rules.contract import Refusal
from games.services.lobby import membership
from games.services.seats import presence
from games.snapshots.reading import read_table
from games.views.coming_back import digest_for
from games.views.decorators import member_required
from games.views.joining import join_as_screen, join_table
from games.views.links import public_link
from games.views.responses import status_of


@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, code: str) -> HttpResponse:
    member = presence.find_member(read_code(code), request.user.pk)
    if member is None or member.place == Place.SCREEN:
        return join_table(request, code)
    if request.method == "POST" or code != member.lobby.code:
        return redirect(member.lobby)
    with worded_for(member.lobby.family):
        return _page(request, member, "table/page.html", screen=False)


@require_http_methods(["GET", "HEAD", "POST"])
def screen(request: HttpRequest, code: str) -> HttpResponse:
    member = presence.find_member(read_code(code), request.user.pk)
    if member is None:
        return join_as_screen(request, code)
    if "give_up_place" in request.POST:
        try:
            membership.change_place(member.lobby.code, member.user_id or 0, Place.SCREEN)
        except Refusal as refusal:
            return refused(request, refusal_text(refusal), status_of(refusal))
    if request.method == "POST" or code != member.lobby.code:
        return redirect("table_screen", member.lobby.code)
    with worded_for(member.lobby.family):
        return _page(request, member, "table/screen.html", screen=True)


@require_safe
@member_required
def poll(request: HttpRequest, member: Member) -> HttpResponse:
    """The whole table as one frame, for a page whose socket is blocked."""
    presence.keep_alive([member.pk])
    screen = "screen" in request.GET
    try:
        frame = _page_state(member, screen=screen).frame(renderer := _renderer(member))
    except NotAtTable:
        return HttpResponseClientRefresh()
    shown = renderer.table
    left_off = plays_moments(shown, screen) and left_off_at(shown, request.headers.get("Bookmark", ""))
    if left_off and (moments := renderer.moments(get_language(), *left_off)):
        frame += partial("moments", moments, "innerHTML")
    return HttpResponse(frame, headers={"Bookmark": bookmark(shown)})


@require_safe
@member_required
def qr_code(request: HttpRequest, member: Member) -> HttpResponse:
    picture = io.BytesIO()
    segno.make_qr(public_link(request, member.lobby.get_absolute_url())).save(
        picture, kind="svg", light="#fff", omitsize=True
    )
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


@require_safe
def time(request: HttpRequest) -> HttpResponse:
    """For a page whose countdown doubts that it still has the server's time."""
    return JsonResponse({"now": _milliseconds_now()})


def _milliseconds_now() -> int:
    return round(timezone.now().timestamp() * 1000)


def _page(request: HttpRequest, member: Member, template: str, *, screen: bool) -> HttpResponse:
    try:
        regions = _page_state(member, screen=screen).page(renderer := _renderer(member))
    except NotAtTable:  # removed in the last instant
        return redirect(request.path)
    lobby = member.lobby
    invitation = public_link(request, lobby.get_absolute_url())
    context: dict[str, Any] = {
        "lobby": lobby,
        "regions": regions,
        "digest": "" if screen else digest_for(member, renderer.table),
        "my_number": member.number,
        "game": lobby.definition,
        "games": DEFINITIONS.values(),
        "invitation": invitation,
        "site_address": urlsplit(invitation).netloc,
        "loopback_only": settings.LOOPBACK_ONLY,
        "now": _milliseconds_now(),
    }
    return render(request, template, context)


def _page_state(member: Member, *, screen: bool) -> PageState:
    return PageState(member.user_id or 0, get_language(), screen=screen)


def _renderer(member: Member) -> Renderer:
    snapshot = read_table(member.lobby.code)
    if snapshot is None:
        raise NotAtTable
    return Renderer(snapshot)
