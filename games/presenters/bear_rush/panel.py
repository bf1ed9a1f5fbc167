"""One person's side of a race. It holds nothing that other racers' rolls change, so it is rarely sent again."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from django.urls import reverse
from django.utils.translation import get_language

from games.presenters.bear_rush.house_rules import fair_chase_would_help
from games.presenters.bear_rush.pieces import KEPT, piece
from games.presenters.scene import Fragment, Scene
from games.rules.bear_rush.pieces import CARD_EVERY
from games.rules.bear_rush.risk import risk
from games.rules.bear_rush.state import View

GRAVE_PERCENT = 50


def panel(scene: Scene) -> Fragment:
    view: View = scene.view
    seat = scene.viewer
    if scene.result:
        return Fragment("bear_rush/outcome.html", _outcome(scene))
    if seat < 0:
        return Fragment("bear_rush/watching.html", {"live": bool(scene.code)})
    racer = view.racers[seat]
    if racer.eaten_in is not None:
        return Fragment("bear_rush/eaten.html", {"seat": seat, "racer": racer})
    context = {"seat": str(seat), "square": str(racer.square), "lead": str(view.lead(seat)), **_risks(view, seat)}
    if not scene.code or scene.holder is None:
        return Fragment("bear_rush/position.html", context)
    holder, allowed = scene.holder, view.dice_allowed(seat)
    language = get_language()
    my_turn = view.turn == seat and not scene.paused
    purse = holder.purse if view.settings.dice_limit != 0 else None
    context |= {
        "urls": _urls(scene.code),
        "step": str(view.step) if my_turn else "",
        "calls": my_turn and not holder.auto and not holder.held,
        "may_draw": my_turn and view.on_card_square(seat),
        "next_card": "" if view.on_card_square(seat) else str((racer.square // CARD_EVERY + 1) * CARD_EVERY),
        "auto": holder.auto,
        "purse": purse,
        "allowed": allowed,
        "faces": _faces(language, bool(my_turn and purse and purse.dice and allowed != 0)),
        "hints": _hints(language),
        "may_buy": bool(purse and purse.honey >= purse.die_price and (allowed is None or purse.dice < allowed)),
    }
    return Fragment("bear_rush/panel.html", context)


@lru_cache(KEPT)
def _urls(code: str) -> dict[str, str]:
    return {action: reverse("table_action", args=[code, action]) for action in ("move", "buy", "auto")}


@piece("faces")
def _faces(enabled: bool) -> dict[str, Any]:
    return {"enabled": enabled}


@piece("hints")
def _hints() -> dict[str, Any]:
    return {}


def _risks(view: View, seat: int) -> dict[str, Any]:
    chances = risk(view, seat) if view.settings.show_risk else None
    if chances is None:
        return {}
    return {
        "roll_risk": _risk(chances.roll),
        "draw_risk": _risk(chances.draw),
        "standing_risk": _risk(chances.standing),
    }


def _risk(chance: Fraction | None) -> dict[str, str] | None:
    """A whole percentage, which is 0 or 100 only for a certainty."""
    if chance is None:
        return None
    if chance.denominator == 1:
        percent = 100 * chance.numerator
    else:
        percent = min(max(round(100 * chance.numerator / chance.denominator), 1), 99)
    return {"percent": f"{percent}%", "tone": "good" if not percent else "warn" if percent < GRAVE_PERCENT else "bad"}


def _outcome(scene: Scene) -> dict[str, Any]:
    view: View = scene.view
    assert scene.result is not None
    mine = next((standing for standing in scene.result.standings if standing.seat == scene.viewer), None)
    may_offer = bool(scene.code) and scene.is_host and view.winner is None
    return {
        "code": scene.code,
        "mine": mine,
        "honey": scene.seats[mine.seat].honey_won if mine else 0,
        "offer_fair_chase": may_offer and fair_chase_would_help(view.settings, len(view.racers)),
    }
