"""Pages of no table: the rules, the choice of a lesson, and the web manifest."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import home_screen
from config.gentle import ASKING, worded_for
from games.registry import DEFINITIONS


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    with worded_for(ASKING in request.GET):
        return render(request, "rules/index.html", {"games": DEFINITIONS.values()})


@require_safe
def game_rules(request: HttpRequest, game: str, variant: str = "") -> HttpResponse:
    if game not in DEFINITIONS:
        raise Http404
    definition = DEFINITIONS[game]
    if variant and all(league.variant != variant for league in definition.leagues.values()):
        raise Http404
    context = {"game": definition, "games": [definition], "defaults": definition.rules.settings_type()}
    template = definition.pages.template(f"rules_{variant}" if variant else "rules")
    with worded_for(ASKING in request.GET):
        return render(request, template, context | definition.presenter.rules_context())


@require_safe
def learn(request: HttpRequest, game: str) -> HttpResponse:
    definition = DEFINITIONS.get(game)
    if definition is None or not definition.quick_play.lessons:
        raise Http404
    return render(
        request,
        definition.pages.template("learn"),
        {"game": definition, "form": definition.quick_play_form(definition)},
    )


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
        "id": "/",
        "scope": "/",
        "start_url": home_screen.start_url(request),
        "display": "standalone",
        "background_color": "#faf3e3",
        "theme_color": "#1f4636",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")
