"""What the table's views share: who may come in, and how a refusal is answered."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_noop
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from accounts.limits import LimitReached
from games.live.painter import render_fragment
from games.live.viewport import partial
from games.models.codes import read_code
from games.presenters.refusals import refusal_code, refusal_notice
from games.rules.contract import Refusal
from games.services import presence

View = Callable[..., HttpResponse]


def for_members(view: View) -> View:
    """Call `view(request, member)`. Outsiders get one answer whether or not the table exists."""

    @wraps(view)
    @never_cache
    def door(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponse:
        member = presence.find_member(read_code(code), request.user.pk)
        if member is None:
            if request.headers.get("HX-Request"):
                return HttpResponseClientRefresh()
            if request.method == "GET" and "text/html" in request.headers.get("Accept", ""):
                return redirect("table", code)
            return refused(Refusal("not_a_member", gettext_noop("You are not at this table.")), status=403)
        try:
            return view(request, member, **kwargs)
        except (Refusal, LimitReached) as refusal:
            return refused(refusal, status_of(refusal))

    return door


def refused(refusal: Refusal | LimitReached, status: int) -> HttpResponse:
    notice = partial("notice", render_fragment(refusal_notice(refusal)), "innerHTML")
    return HttpResponse(notice, status=status, headers={"X-Refusal": refusal_code(refusal)})


def status_of(refusal: Refusal | LimitReached) -> int:
    return 429 if isinstance(refusal, LimitReached) else 409
