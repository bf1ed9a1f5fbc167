"""One person's side of a race. Out of danger, other racers' rolls change nothing in it, so it is rarely sent."""

from fractions import Fraction
from typing import Any, NamedTuple

from django.utils.translation import get_language, gettext

from config.formats import percentage
from games.presenters.bear_rush import best, first_race
from games.presenters.bear_rush.house_rules import fair_chase_would_help
from games.presenters.bear_rush.narration import CARD_NAMES
from games.presenters.bear_rush.trail_panel import trail_moves
from games.presenters.engines import url
from games.presenters.partials import EACH_SEAT, cached_partial
from games.presenters.scene import Fragment, Scene
from games.rules.bear_rush.risk import risk
from games.rules.bear_rush.state import Choice, View
from games.rules.bear_rush.turns import CUSTOM, DRAW, ROLL
from games.rules.contract import Event
from games.snapshots.types import Balance, OwnSeat

GRAVE_PERCENT = 50
NOTHING_YET = Choice("")


class Danger(NamedTuple):
    percent: str  # whole, and 0 or 100 only for a certainty
    tone: str


class Dangers(NamedTuple):
    roll_risk: Danger | None = None
    draw_risk: Danger | None = None
    standing_risk: Danger | None = None


def panel(scene: Scene) -> Fragment:
    view: View = scene.view
    seat = scene.viewer
    if scene.result:
        return Fragment("bear_rush/outcome.jinja", _outcome(scene))
    if seat < 0:
        return Fragment("bear_rush/watching.jinja", {"live": bool(scene.code)})
    racer = view.racers[seat]
    if racer.eaten_in is not None:
        eaten = {"seat": seat, "racer": racer, "best": best.note(scene), "controller": scene.living_room}
        return Fragment("bear_rush/eaten.jinja", eaten)
    place, dangers = {"square": racer.square, "lead": view.lead(seat)}, _dangers(view, seat)
    if not scene.code or scene.own_seat is None:
        position = gettext("You are on square %(square)s, with a lead of %(lead)s.") % place
        return Fragment("bear_rush/position.jinja", {"seat": str(seat), "position": position} | dangers._asdict())
    context = {"seat": str(seat), "position": gettext("Square %(square)s, lead %(lead)s.") % place}
    if all(danger is None or danger.tone == "good" for danger in dangers):
        dangers = Dangers()
    template = "bear_rush/trail_panel.jinja" if view.trails else "bear_rush/panel.jinja"
    return Fragment(template, context | _controls(scene, scene.own_seat, dangers))


def _controls(scene: Scene, own_seat: OwnSeat, dangers: Dangers) -> dict[str, Any]:
    view: View = scene.view
    seat, language = scene.viewer, get_language()
    my_turn = (view.turn == seat or view.choosing) and not scene.paused
    on_card, allowed = view.on_card_square(seat), view.dice_allowed(seat)
    balance = own_seat.balance if view.settings.dice_limit != 0 else None
    # In turns a move is made at once, so no button stays pressed.
    chosen = (view.choice_of(seat) or NOTHING_YET) if view.settings.is_together else None
    last, picture = _last_move(scene.own_event)
    controls = {
        "move_url": url("table_move", scene.code),
        "step": str(view.step) if my_turn else "",
        "calls": my_turn and view.waits_for(seat) and not own_seat.auto and not own_seat.held,
        "auto": own_seat.auto,
        "controller": scene.living_room,
        "last": last,
        "guide": first_race.coach(scene, own_seat) or best.note(scene),
        "dice": _dice(language, my_turn, balance.dice, allowed, chosen) if balance and balance.dice else "",
        "extras": _extras(language, scene.code, balance, allowed, own_seat.auto, bool(view.trails)),
    }
    if view.trails:
        return controls | trail_moves(scene, language) | {"on_card": on_card, "drawn": chosen == Choice(DRAW)}
    return controls | {"moves": _moves(language, my_turn, on_card, dangers, chosen, picture)}


def _last_move(event: Event | None) -> tuple[str, str]:
    """In words, and as the picture beside Roll."""
    if event and event.kind in (ROLL, CUSTOM):
        return gettext("You rolled %(die)s.") % event.data, f"die-{event.data['die']}"
    if event and event.kind == DRAW and (card := event.data["card"]):
        return gettext("You drew %(card)s.") % {"card": gettext(CARD_NAMES[card])}, "die-rolling"
    return "", "die-rolling"


@cached_partial("bear_rush/moves.jinja")
def _moves(my_turn: bool, on_card: bool, dangers: Dangers, chosen: Choice | None, picture: str) -> dict[str, Any]:
    return {"my_turn": my_turn, "on_card": on_card, "chosen": chosen, "picture": picture} | dangers._asdict()


@cached_partial("bear_rush/dice.jinja")
def _dice(my_turn: bool, owned: int, allowed: int | None, chosen: Choice | None) -> dict[str, Any]:
    named = str(chosen.value) if chosen and chosen.kind == CUSTOM else ""
    enabled = my_turn and allowed != 0
    return {"owned": owned, "allowed": allowed, "enabled": enabled, "chosen": chosen, "named": named}


@cached_partial("bear_rush/extras.jinja", EACH_SEAT)
def _extras(code: str, balance: Balance | None, allowed: int | None, auto: bool, has_trails: bool) -> dict[str, Any]:
    obstacle = balance and _why_not_buy(balance, allowed)
    return {"code": code, "balance": balance, "obstacle": obstacle, "auto": auto, "rolls": not has_trails}


def _why_not_buy(balance: Balance, allowed: int | None) -> str:
    if allowed is not None and balance.dice >= allowed:
        return gettext("This race's limit lets you use no more dice than you have.")
    if balance.honey < balance.die_price:
        return gettext("You need %(missing)s more honey for a die.") % {"missing": balance.die_price - balance.honey}
    return ""


def _dangers(view: View, seat: int) -> Dangers:
    chances = risk(view, seat) if view.settings.show_risk and not view.trails else None
    if chances is None:
        return Dangers()
    return Dangers(_danger(chances.roll), _danger(chances.draw), _danger(chances.standing))


def _danger(chance: Fraction | None) -> Danger | None:
    if chance is None:
        return None
    if chance.denominator == 1:
        percent = 100 * chance.numerator
    else:
        percent = min(max(round(100 * chance.numerator / chance.denominator), 1), 99)
    return Danger(percentage(percent / 100), "good" if not percent else "warn" if percent < GRAVE_PERCENT else "bad")


def _outcome(scene: Scene) -> dict[str, Any]:
    view: View = scene.view
    assert scene.result is not None
    mine = next((standing for standing in scene.result.standings if standing.seat == scene.viewer), None)
    may_offer = bool(scene.code) and scene.is_host and view.winner is None
    return {
        "code": scene.code,
        "mine": mine,
        "best": best.note(scene),
        "honey": scene.seats[mine.seat].honey_won if mine else 0,
        "offer_fair_chase": may_offer and fair_chase_would_help(view.settings, len(view.racers)),
    }
