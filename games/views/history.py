"""Lists of finished matches, profiles and leaderboards."""

from collections.abc import AsyncIterator, Iterator
from typing import Any
from urllib.parse import urlencode

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from accounts.models import User
from games import registry
from games.forms.history import HistoryFilter
from games.presenters.history import lists, standings
from games.presenters.history.spreadsheet import csv_pieces
from games.views.links import public_link

MATCHES_ON_PROFILE = 5


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    form = HistoryFilter(request.GET, request.user.pk)
    page = lists.page_of(form.search, form.bookmark, newer=form.wants_newer)
    context = {"form": form, "page": page, "query": urlencode(form.chosen)}
    return render(request, "history/history.html", context)


@require_safe
def history_csv(request: HttpRequest) -> HttpResponseBase:
    search = HistoryFilter(request.GET, request.user.pk).search
    if search.owner is None:  # one person's matches, never the whole site's
        return redirect("history")
    pieces = csv_pieces(search, public_link(request, "/")[:-1])
    return StreamingHttpResponse(
        _one_by_one(pieces) if isinstance(request, ASGIRequest) else pieces,
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="beargames-history.csv"'},
    )


async def _one_by_one(pieces: Iterator[str]) -> AsyncIterator[str]:
    """Under ASGI, Django would read a plain iterator to its end before it sent anything."""
    while piece := await sync_to_async(lambda: next(pieces, ""))():
        yield piece


@require_safe
def profile(request: HttpRequest, public_id: str) -> HttpResponse:
    """Its id cannot be guessed, so holding the link is the permission."""
    person = get_object_or_404(User, public_id=public_id, is_active=True)
    is_own = person.pk == request.user.pk
    context: dict[str, Any] = {
        "person": person,
        "is_own": is_own,
        "careers": standings.careers_of(person.pk),
        "page": lists.page_of(lists.Search(person.pk, public_only=not is_own), size=MATCHES_ON_PROFILE),
    }
    response = render(request, "history/profile.html", context)
    if not standings.is_listed(person.pk):
        response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
def leaderboards(request: HttpRequest) -> HttpResponse:
    leagues = registry.leagues()
    league = leagues.get(request.GET.get("league", ""), next(iter(leagues.values())))
    reader_id = request.user.pk
    boards = standings.boards_of(league, reader_id)
    is_hidden = reader_id and any(board.own is not None for board in boards) and not standings.is_listed(reader_id)
    context = {"leagues": leagues, "league": league, "boards": boards, "is_hidden": is_hidden}
    return render(request, "history/leaderboards.html", context)
