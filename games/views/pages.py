"""Pages that are the same for everyone: the rules and the web manifest."""

from itertools import groupby
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.rules.bear_game import settings as bear_game
from games.rules.bear_rush import settings as bear_rush


def _default_casts() -> list[dict[str, int]]:
    """Runs of table sizes that start with the same number of bears, and of bears known to the Guru."""
    sizes = range(bear_game.MIN_PLAYERS, bear_game.MAX_PLAYERS + 1)
    mixes = (bear_game.mix_for(bear_game.Settings(), size) for size in sizes)
    casts = []
    for (bears, known), run in groupby(mixes, key=lambda mix: (mix.bears, mix.guru_knows)):
        players = [mix.players for mix in run]
        casts.append({"fewest": players[0], "most": players[-1], "bears": bears, "known": known})
    return casts


RULE_BOOKS: dict[str, tuple[str, dict[str, Any]]] = {
    "bear-rush": ("rules/bear_rush.html", {"defaults": bear_rush.Settings()}),
    "bear-game": ("rules/bear_game.html", {"defaults": bear_game.Settings(), "casts": _default_casts()}),
}


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "rules/index.html")


@require_safe
def game_rules(request: HttpRequest, game: str) -> HttpResponse:
    if game not in RULE_BOOKS:
        raise Http404
    template, facts = RULE_BOOKS[game]
    return render(request, template, {"game": game, **facts})


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"art/app-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": "Bear Games",
        "description": _("Two party games for the browser: outrun the bear, or find the bears among your friends."),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#faf3e3",
        "theme_color": "#1f4636",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")
