"""The daily case. A form posts to its own date's address, so midnight changes nothing for whoever is solving."""

from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import ensure_user
from accounts.limits import LimitReached
from accounts.refusals import refused
from games.cases.calendar import counts_for_streak
from games.cases.case import FIRST_CASE, Case
from games.forms.daily import CaseForm
from games.models import CaseAttempt, LedgerEntry
from games.presenters.daily import board, progress
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.services.daily import attempts
from games.services.daily.cases import open_case
from games.views.links import public_link
from games.views.local_time import local_now
from games.views.responses import status_of

TAUGHT = "solved_first_case"  # in the session


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    if request.session.get(TAUGHT) or CaseAttempt.objects.filter(user=request.user.pk or 0).exists():
        return _dated_page(request, open_case(local_now(request).date()), follows_the_clock=True)
    return _first_page(request, [], follows_the_clock=True)


@require_http_methods(["GET", "HEAD", "POST"])
def first(request: HttpRequest) -> HttpResponse:
    """It takes any number of tries, and stores none."""
    if request.method != "POST":
        return _first_page(request, [])
    try:
        accused = attempts.checked_accusation(FIRST_CASE, CaseForm(request.POST).read()[0])
    except Refusal as refusal:
        return _first_page(request, [], status=status_of(refusal), error=refusal_text(refusal))
    return _first_page(request, [accused])


@require_http_methods(["GET", "HEAD", "POST"])
def dated(request: HttpRequest, day: str) -> HttpResponse:
    try:
        case = open_case(date.fromisoformat(day))
    except ValueError:
        return refused(request, gettext("That is not a date."), status=404)
    except Refusal as refusal:
        return refused(request, refusal_text(refusal), status=404)
    if request.method != "POST":
        return _dated_page(request, case)
    try:
        seats, hint = CaseForm(request.POST).read()
        if hint:
            attempts.take_hint(ensure_user(request).pk, case, hint)
        else:
            accused = attempts.checked_accusation(case, seats)
            attempts.accuse(ensure_user(request).pk, case, accused, local_now(request))
    except (Refusal, LimitReached) as refusal:
        return _dated_page(request, case, status=status_of(refusal), error=refusal_text(refusal))
    return redirect(f"{request.path}#{'hint' if hint else 'news'}")


def _first_page(request: HttpRequest, accusations: list[list[int]], **more: Any) -> HttpResponse:
    if solved := list(FIRST_CASE.answer) in accusations:
        request.session[TAUGHT] = True
    work = progress.work_on(FIRST_CASE, accusations, 0, is_over=solved)
    return _page(request, FIRST_CASE, address=reverse("daily_first"), solved=solved, **work, **more)


def _dated_page(request: HttpRequest, case: Case, **more: Any) -> HttpResponse:
    user_id, now, day = request.user.pk, local_now(request), case.date
    assert day is not None
    attempt = CaseAttempt.objects.filter(user=user_id or 0, day=day).first() or CaseAttempt(day=day)
    paid = LedgerEntry.objects.filter(wallet__user=user_id or 0, reason=LedgerEntry.Reason.CASE, key=day.isoformat())
    return _page(
        request,
        case,
        address=reverse("daily_case", args=[day.isoformat()]),
        day=day,
        solved=attempt.solved_at is not None,
        tries_left=attempt.tries_left,
        honey=sum(entry.honey for entry in paid) if attempt.solved_at else 0,
        share_line=progress.share_line(attempt, public_link(request, reverse("daily"))) if attempt.is_over else "",
        too_late_for_streak=not counts_for_streak(day, attempt.solved_at or now),
        streak=progress.streak_of(user_id, now),
        past=progress.past_cases(user_id, now.date()),
        **progress.work_on(case, attempt.accusations, attempt.hints, is_over=attempt.is_over),
        **more,
    )


def _page(request: HttpRequest, case: Case, status: int = 200, **context: Any) -> HttpResponse:
    """The template gets what may be shown, and never the case."""
    told = {"faces": board.faces(case), "days": board.told_days(case), "facts": progress.facts(case)}
    context |= told | {"bears": case.bears, "today": local_now(request).date()}
    return render(request, "daily/page.html", context, status=status)
