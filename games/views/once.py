"""Makes every form safe to submit twice: the same fields under the same key get the first answer again.

A key counts only together with the CSRF cookie of the browser that used it, so it is of no use to anyone else.
"""

from collections.abc import Callable
from contextlib import suppress
from http.cookies import SimpleCookie
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_noop

from accounts.refusals import refused
from config.ops.unavailable import DATABASE_AWAY
from games.models import FormReceipt
from games.models.submissions import Unanswered, take_turn
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.views.responses import refusal_response

FIELD = "once"
_NO_PART_OF_THE_INTENT = (FIELD, "csrfmiddlewaretoken")


class OnceMiddleware:
    """Comes before the session's middleware, since a newcomer's answer includes the cookie that makes them a guest."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        if request.method != "POST" or not browser or not (key := request.POST.get(FIELD)):
            return self.get_response(request)
        fields = sorted(field for field in request.POST.lists() if field[0] not in _NO_PART_OF_THE_INTENT)
        session = _digest(key, request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        try:
            receipt, is_repeat = take_turn(
                _digest(key, browser), _digest(key, request.get_full_path(), fields), session
            )
        except Unanswered:
            request.META["once.unanswered"] = True
            return self.get_response(request)

        # A browser whose session has changed since has had these cookies, or has moved on from them.
        missed = SimpleCookie()
        for cookie in receipt.cookies if receipt.session == session else ():
            missed.load(cookie)
        if is_repeat:
            response = HttpResponse(bytes(receipt.body), status=receipt.status, headers=receipt.headers)
            response.cookies = missed
            return response
        response = self._answer_anew(request, missed, browser)
        with suppress(*DATABASE_AWAY):  # the view's answer is true all the same
            _keep(receipt, response, key, browser)
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        """Only by now are the visitor and their language known."""
        if not request.META.get("once.unanswered"):
            return None
        message = gettext_noop(
            "That was already sent, and has had no answer. Check whether it counted before you try again."
        )
        refusal = Refusal("unanswered", message)
        if request.headers.get("HX-Request"):
            return refusal_response(refusal, 409)
        return refused(request, refusal_text(refusal), 409)

    def _answer_anew(self, request: HttpRequest, missed: SimpleCookie, browser: str) -> HttpResponse:
        """A newcomer who changed their mind between two presses is still the guest that the first one made."""
        session = missed.get(settings.SESSION_COOKIE_NAME)
        # A password changes the CSRF cookie. Only the same password again may have the session that it opened.
        if not session or _new_csrf_cookie(missed, browser):
            return self.get_response(request)
        request.COOKIES[session.key] = session.value
        response = self.get_response(request)
        if session.key not in response.cookies:
            response.cookies[session.key] = session
        return response


def _keep(receipt: FormReceipt, response: HttpResponse, key: str, browser: str) -> None:
    receipt.status = response.status_code
    receipt.cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    if response.status_code < 400 and not response.streaming:
        receipt.headers, receipt.body = dict(response.headers), response.content
    else:  # it changed nothing, so the next one is tried afresh
        receipt.content, receipt.headers, receipt.body = "", {}, b""
    receipt.save()
    # The old page may still be showing, and be pressed again, when the browser already has the new cookie.
    if renewed := _new_csrf_cookie(response.cookies, browser):
        receipt.key, receipt.cookies = _digest(key, renewed), []
        receipt.save()


def _new_csrf_cookie(cookies: SimpleCookie, browser: str) -> str | None:
    cookie = cookies.get(settings.CSRF_COOKIE_NAME)
    return cookie.value if cookie and cookie.value != browser else None


def _digest(*parts: object) -> str:
    return salted_hmac(__name__, ascii(parts), algorithm="sha256").hexdigest()
