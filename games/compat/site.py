"""Released names that nothing in the project needs any more, and that need Django to be set up."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from msgspec import Struct
from msgspec.structs import astuple, replace

from games.compat.plain import Derived, by_game
from games.forms.actions import ActionForm, KeyField, NumberField
from games.live.sockets import SOCKETS
from games.live.watchdog import WATCHDOG
from games.presenters import viewer as viewers
from games.presenters.refusals import refusal_code, refusal_text
from games.presenters.scene import Fragment, Scene
from games.registry import DEFINITIONS, leagues, role_names
from games.rules.bear_game.record import Role
from games.urls import actions
from games.views.actions.base import unknown

PRESENTERS = by_game(lambda game: game.presenter)
STORIES = by_game(lambda game: game.presenter.story)
SETTINGS_FORMS = by_game(lambda game: game.form)
QUICK_BOTS = by_game(lambda game: game.quick_play.bots)
QUICK_SETTINGS = by_game(lambda game: dict(game.quick_play.settings))
RULE_BOOKS = by_game(
    lambda game: (
        game.pages.template("rules"),
        {"defaults": game.rules.settings_type(), **game.presenter.rules_context()},
    )
)
LEAGUES = Derived(leagues)
ROLES = Derived(role_names)
ROLE_NAMES = {role: role.value.title() for role in Role}
OUTCOMES = Derived(lambda: {key: astuple(each) for game in DEFINITIONS.values() for key, each in game.outcomes.items()})
Teller = Callable[..., Fragment]

REELS_KEPT = 32
HUBS = SOCKETS.hubs
OPEN_SOCKETS = SOCKETS.by_user
LISTENERS = Derived(lambda: {code: hub.hear for code, hub in HUBS.items()})
attach = SOCKETS.attach
ensure_running = WATCHDOG.ensure_running
repair_pushes = WATCHDOG.repair_pushes
roll_call = WATCHDOG.check_sockets

ACTIONS = {slug: view.perform for slug, view in actions.ACTIONS.items()}


def act(request: HttpRequest, code: str, action: str) -> HttpResponse:
    return actions.ACTIONS[action](request, code) if action in ACTIONS else unknown(request, code, action=action)


def request_key(post: QueryDict) -> str:
    return KeyField().clean(post.get("key"))


def read_number(name: str, value: object) -> int:
    form: Any = type("NumberForm", (ActionForm,), {name: NumberField()})
    return form.read({name: value})[name]


def refusal_notice(refusal: Any) -> Fragment:
    return Fragment("table/notice.html", {"text": refusal_text(refusal), "code": refusal_code(refusal)})


class Onlooker(Struct, frozen=True):
    person: Any
    screen: bool
    viewer: int
    holder: Any
    is_host: bool
    sees_everything: bool
    voice: Any


def onlooker_of(table: Any, person: Any, *, screen: bool) -> Onlooker:
    seen = viewers.viewer_of(table, person, screen=screen)
    return Onlooker(person, screen, seen.seat, seen.own_seat, seen.is_host, seen.sees_everything, seen.voice)


def scene_of(table: Any, viewer: int, *, screen: bool = False, holder: Any = None, is_host: bool = False) -> Scene:
    return replace(viewers.scene_of(table, viewer, screen=screen, is_host=is_host), own_seat=holder)
