"""One finished match: its story, its record, the check of its chance, and its replay."""

import gzip
import threading
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.limits import LimitReached
from accounts.refusals import refused
from config.gentle import worded_for
from games.models import Match, Player
from games.models.notebooks import guess_scores
from games.presenters.engines import render_fragment
from games.presenters.history import words
from games.presenters.history.archive import entries_of, record_of, seats_of
from games.presenters.history.replay import Replay, timeline_of
from games.presenters.log import render_line
from games.presenters.sidelines import Scoreboard
from games.records.check import Mismatch, verify
from games.records.format import write
from games.rules.chance import commitment
from games.rules.contract import NARRATOR, PUBLIC
from games.views.long_work import worked_out

# A table's players open these pages together, and each busy thread takes turns from every other table's moves.
_drawing = threading.Lock()


def finished_only(view: Callable[[HttpRequest, Match], HttpResponse]) -> Callable[..., HttpResponse]:
    """Find a finished match. Its id cannot be guessed, so holding the link is the permission."""

    @require_safe
    @wraps(view)
    def wrapper(request: HttpRequest, public_id: str) -> HttpResponse:
        match = get_object_or_404(Match, public_id=public_id)
        if match.status != Match.Status.FINISHED:
            return render(request, "history/unfinished.html", {"running": match.status == "running"}, status=404)
        try:
            with worded_for(match.family):
                response = view(request, match)
        except LimitReached as limit:
            return refused(request, limit.message, status=429)
        if not match.is_public:
            response["X-Robots-Tag"] = "noindex"
        return response

    return wrapper


@finished_only
def story(request: HttpRequest, match: Match) -> HttpResponse:
    players = list(match.players.select_related("user"))
    changes = dict(match.appearances.exclude(rating_change=None).values_list("user", "rating_change"))
    context = {
        **_heading(match, players),
        "standings": [
            (player, match.definition.roles.get(player.role), changes.get(player.user_id or 0))
            for player in sorted(players, key=lambda player: player.rank or 0)
        ],
        "board": _guesses(match, players, request.user.pk),
        "is_rated": bool(changes),
        "story": worked_out(request, _told, match),
        "commitment": commitment(match.secret),
        "contributions": list(zip(players, match.contributions, strict=True)),
    }
    return _render_in_turn(request, "history/match.html", context)


def _render_in_turn(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    with _drawing:
        return render(request, template, context)


def _told(match: Match) -> str:
    view, seats = match.rules.view(match.rules.load_state(match.state), NARRATOR), seats_of(list(match.players.all()))
    told = match.definition.presenter.story(match.public_id, view, seats, entries_of(match.log.all()))
    return render_fragment(told) if told else ""


@finished_only
def record(request: HttpRequest, match: Match) -> HttpResponse:
    packed = worked_out(request, _packed_record, match)
    headers = {"Content-Disposition": f'attachment; filename="beargames-{match.public_id}.json"'}
    headers["Vary"] = "Accept-Encoding"
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(packed, "application/json", headers=headers | {"Content-Encoding": "gzip"})
    return HttpResponse(gzip.decompress(packed), "application/json", headers=headers)


def _packed_record(match: Match) -> bytes:
    return gzip.compress(write(record_of(match)), compresslevel=6, mtime=0)


@finished_only
def check(request: HttpRequest, match: Match) -> HttpResponse:
    context = {"match": match} | worked_out(request, _verdict, match)
    return _render_in_turn(request, "history/verdict.html" if "part" in request.GET else "history/check.html", context)


def _verdict(match: Match) -> dict[str, Any]:
    try:
        return {"steps": verify(record_of(match))}
    except Mismatch as mismatch:
        return {"mismatch": str(mismatch)}


@finished_only
def replay(request: HttpRequest, match: Match) -> HttpResponse:
    players = list(match.players.all())
    viewers = _viewers(players)
    chosen = request.GET.get("as", "") if request.GET.get("as") in viewers else next(iter(viewers))

    def seen_by(name: str) -> Replay:
        return Replay(match, players, viewers[name][0], worked_out(request, timeline_of, match, viewers[name][0]))

    played = seen_by(chosen)
    if (former := request.GET.get("was", chosen)) != chosen and former in viewers:
        other = seen_by(former)
        moment = played.moment_of(other.timeline.moments[_number(request, "at", other.last)])
    elif "entry" in request.GET:
        moment = played.moment_of(_number(request, "entry", match.log_length))
    else:
        moment = _number(request, "at", played.last)
    with _drawing:
        drawn = played.draw(moment)
        context = {
            "stage": render_fragment(drawn.stage),
            "panel": render_fragment(drawn.panel),
            "earlier": [render_line(line) for line in drawn.earlier],
            "latest": [render_line(line) for line in drawn.latest],
        }
    if "part" in request.GET:
        return _render_in_turn(request, "history/frame.html", context)
    context |= _heading(match, players) | {"viewers": viewers, "chosen": chosen, "moment": moment, "last": played.last}
    return _render_in_turn(request, "history/replay.html", context)


def _heading(match: Match, players: list[Player]) -> dict[str, Any]:
    return {
        "match": match,
        "game": match.definition,
        "headline": words.headline(match, players),
        "picture": words.picture(match),
        "summary": match.definition.presenter.describe(match.game_settings(), len(players)),
    }


def _guesses(match: Match, players: list[Player], user_id: int | None) -> Scoreboard | None:
    notes = [notebook.load() for notebook in match.notebooks.all()]
    scores = guess_scores(match.guessing, match.rules.load_state(match.state), notes)
    return Scoreboard(match.guessing, scores, seats_of(players), user_id) if match.guessing and scores else None


def _viewers(players: list[Player]) -> dict[str, tuple[int, str]]:
    """By their name in the address. Without secret roles, everyone saw the same."""
    spectator = {"public": (PUBLIC, gettext("A spectator"))}
    if not any(player.role for player in players):
        return spectator
    seats = {str(player.seat): (player.seat, str(player)) for player in players}
    return {"all": (NARRATOR, gettext("Everything shown")), **spectator, **seats}


def _number(request: HttpRequest, name: str, most: int) -> int:
    try:
        return max(0, min(int(request.GET.get(name, "")), most))
    except ValueError:
        return 0
