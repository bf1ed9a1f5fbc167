"""Answers that several views give."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect

from accounts.limits import LimitReached
from games.live.page_state import refusal_frame
from games.presenters.refusals import refusal_code
from games.rules.contract import Refusal


def refusal_response(refusal: Refusal | LimitReached, status: int) -> HttpResponse:
    return HttpResponse(refusal_frame(refusal), status=status, headers={"X-Refusal": refusal_code(refusal)})


def status_of(refusal: Refusal | LimitReached) -> int:
    return 429 if isinstance(refusal, LimitReached) else 409


def go_to(request: HttpRequest, *target: Any) -> HttpResponse:
    """A redirect of the whole page, also when HTMX asked."""
    response = redirect(*target)
    return HttpResponseClientRedirect(response.url) if request.headers.get("HX-Request") else response


def go_home(request: HttpRequest) -> HttpResponse:
    return go_to(request, "home")
