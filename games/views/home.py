"""The home page, and the ways from it to a table."""

from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import ensure_user
from accounts.limits import LimitReached
from accounts.refusals import refused
from games.models import Lobby, Member, Place
from games.models.codes import CODE_LENGTH, read_code
from games.presenters.daily.progress import home_card
from games.presenters.refusals import refusal_text
from games.registry import DEFINITIONS
from games.rules.contract import Refusal
from games.services.lobby import hosting, membership
from games.snapshots.long_games import long_games_of
from games.views.local_time import local_now
from games.views.regulars import kept_tables_of, places_with_the_code
from games.views.responses import status_of

LISTED_TABLES = 20
Presence = Member.Presence


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render_home(request)


def render_home(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    mine, kept_seats = _my_tables(request), _kept_seats(request)
    long_games = long_games_of(request.user.pk, LISTED_TABLES) if request.user.pk else []
    listed = [*kept_seats, *(game.table for game in long_games)]
    context |= {
        "moves_wanted": [game for game in long_games if game.wants_move],
        "long_games": [game for game in long_games if not game.wants_move],
        "games": DEFINITIONS.values(),
        "open_tables": _open_tables(),
        "daily": home_card(request.user.pk, local_now(request)),
        "running_tables": [table for table in mine if table.status == Lobby.Status.PLAYING and table not in listed],
        "my_tables": [table for table in mine if table.status != Lobby.Status.PLAYING],
        "kept_seats": kept_seats,
    }
    return render(request, "home.html", context, status=status)


@require_safe
def open_tables(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/open_tables.html", {"open_tables": _open_tables()})


@require_safe
def join_by_code(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    if len(code := read_code(typed)) != CODE_LENGTH:
        error = gettext("A table code has %(length)s letters and digits.") % {"length": CODE_LENGTH}
        return render_home(request, status=404, join_error=error, typed_code=typed)
    return redirect("table", code)


@require_POST
def quick_play(request: HttpRequest) -> HttpResponse:
    """One click from the home page to a running game against bots."""
    try:
        game = membership.offered_game(request.POST.get("game", ""))
        form = game.quick_play_form(game, request.POST)
        form.check()
        user = ensure_user(request)
        settings = form.game_settings() | membership.teaching_settings(game, user.pk, form.lesson())
        with transaction.atomic():
            table = membership.create_table(user, game.key, settings)
            hosting.add_bots(table.code, user.pk, form.players_for(table.game_settings()) - 1, form.bot_level())
            if contribution := request.POST.get("contribution"):
                membership.contribute(table.code, user.pk, contribution)
            hosting.start(table.code, user.pk)
    except (Refusal, LimitReached) as refusal:
        return refused(request, refusal_text(refusal), status_of(refusal))
    return redirect(table)


def _open_tables() -> QuerySet[Lobby]:
    """Found from who is there, since thousands of public matches may be waiting over days."""
    people = Member.objects.filter(kind=Member.Kind.PERSON).exclude(place=Place.GONE).order_by()
    online = people.filter(presence=Presence.ONLINE).values("lobby")
    offline = Exists(people.filter(lobby=OuterRef("pk"), presence=Presence.OFFLINE))
    # Over days, nobody waits in the lobby.
    gathering = Lobby.objects.filter(offline, status=Lobby.Status.OPEN, is_public=True).values("pk")
    tables = Lobby.objects.filter(pk__in=online.union(gathering), is_public=True, locked=False)
    bots = Member.objects.filter(lobby=OuterRef("pk"), kind=Member.Kind.BOT, place=Place.PLAYER)
    tables = tables.annotate(has_room=Q(seated__lt=F("size")) | Exists(bots))  # a bot gets up for a person
    waiting_first = tables.exclude(status=Lobby.Status.CLOSED).order_by("status", "-created_at")
    return waiting_first.select_related("host")[:LISTED_TABLES]


def _my_tables(request: HttpRequest) -> list[Lobby]:
    if not request.user.is_authenticated:
        return []
    places = Member.objects.filter(user=request.user.pk).exclude(place=Place.GONE).select_related("lobby")
    tables = [member.lobby for member in places.order_by("-last_seen")[:LISTED_TABLES]]
    return list(dict.fromkeys([*tables, *kept_tables_of(request.user.pk)]))


def _kept_seats(request: HttpRequest) -> list[Lobby]:
    """The tables whose running match is keeping a place for this person, who left."""
    if not request.user.is_authenticated:
        return []
    left = places_with_the_code(request.user.pk).filter(place=Place.GONE)
    running = left.filter(lobby__status=Lobby.Status.PLAYING).select_related("lobby").order_by("-last_seen")
    return [member.lobby for member in running[:LISTED_TABLES] if membership.has_kept_place(member.lobby, member)]
