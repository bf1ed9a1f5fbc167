"""Keeps a table's views to its members."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRefresh

from accounts.limits import LimitReached
from config.gentle import worded_for
from games.models.codes import read_code
from games.rules.contract import Refusal
from games.services.seats import presence
from games.views.regulars import stay_signed_in
from games.views.responses import refusal_response, status_of

View = Callable[..., HttpResponse]


def member_required(view: View) -> View:
    """Call `view(request, member)`. Outsiders get one answer whether or not the table exists."""

    @wraps(view)
    def wrapper(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponse:
        member = presence.find_member(read_code(code), request.user.pk)
        if member is None:
            if request.headers.get("HX-Request"):
                return HttpResponseClientRefresh()
            if request.method == "GET" and "text/html" in request.headers.get("Accept", ""):
                return redirect("table", code)
            return refusal_response(Refusal("not_a_member", "You are not at this table."), status=403)
        if request.method == "GET" and request.headers.get("HX-Request") and read_code(code) != member.lobby.code:
            return HttpResponseClientRefresh()  # the page follows the table to its new code
        if member.lobby.lasts:
            stay_signed_in(request)
        with worded_for(member.lobby.family):
            try:
                return view(request, member, **kwargs)
            except (Refusal, LimitReached) as refusal:
                return refusal_response(refusal, status_of(refusal))

    return wrapper
