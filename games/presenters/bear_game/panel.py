"""One viewer's card and moves. Nothing here changes when somebody else votes."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from games.presenters.bear_game import pickers
from games.presenters.bear_game.advice import advise, may_go_on
from games.presenters.bear_game.console import console
from games.presenters.bear_game.pickers import Picker
from games.presenters.bear_game.role_card import RoleCard
from games.presenters.bear_game.sayings import sayings
from games.presenters.scene import Fragment, Scene, introduction, is_alone
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.night import GURU_NIGHT
from games.rules.bear_game.record import BALLOT_CALLS, FULL_TIME, NIGHT, Phase
from games.rules.bear_game.view import View
from games.rules.contract import NARRATOR

HINTS = {
    Phase.CHOOSING: gettext_lazy("Bears are hiding among you. Each day you vote one player out; each night they kill."),
    Phase.DISCUSSION: gettext_lazy("Chat, or tap “Say…”. Bots follow both, and answer questions. Anyone may lie."),
    Phase.BEARS: gettext_lazy("Night always runs its full time, so that nobody can tell who acted."),
}


def panel(scene: Scene) -> Fragment:
    view: View = scene.view
    if scene.viewer == NARRATOR and view.narrated and scene.code:
        return console(scene)
    if view.phase is Phase.OVER:
        return _verdict(scene)
    if scene.viewer < 0:
        return Fragment("bear_game/watching.jinja", {"sees_everything": scene.sees_everything})
    context: dict[str, Any] = {
        "me": str(scene.viewer),
        "card": view.own and RoleCard(scene.seats, scene.viewer, view.own),
        "ghost": scene.viewer not in view.living,
    }
    if not scene.code:
        return Fragment("bear_game/knowledge.jinja", context)
    context |= {"code": scene.code, "step": str(view.step), "paused": scene.paused}
    context |= {"controller": scene.living_room and not scene.sees_everything, "face": scene.seats[scene.viewer].avatar}
    if context["ghost"]:
        context["advice"] = (
            gettext("You are a ghost. You see everything, but only other ghosts can hear you.")
            if scene.sees_everything
            else gettext("You are a ghost. You can watch, but only other ghosts can hear you.")
        )
    else:
        context |= _night(scene) if view.phase in NIGHT else _day(scene)
        context |= {"hint": HINTS.get(view.phase), "hint_name": f"bear-game-{view.phase}"}
        context["card_has_news"] = _third_night_is_news(view)
    if scene.viewer == view.learner:
        context |= _lesson(scene)
    return Fragment("bear_game/panel.jinja", context)


def _lesson(scene: Scene) -> dict[str, Any]:
    """The advice takes the place of the hints."""
    view: View = scene.view
    goes_on = view.pacesetter == scene.viewer and view.phase in FULL_TIME
    return {
        "lesson": advise(view, scene.seats),
        "hint": None,
        "goes_on": goes_on,
        "may_go_on": may_go_on(view),
    }


def _third_night_is_news(view: View) -> bool:
    """Everyone is sent to their card, so that the Guru does not stand out, and whether or not the Guru lives."""
    if not view.mix.third_night:
        return False
    if view.phase in NIGHT:
        return view.day == GURU_NIGHT and not view.narrated  # a person narrating has until dawn
    return view.day == GURU_NIGHT + 1 and view.phase is Phase.DISCUSSION


def _day(scene: Scene) -> dict[str, Any]:
    view: View = scene.view
    me = scene.viewer
    if view.phase is Phase.CASTING:
        return {"advice": gettext("Your card is on its way.")}
    moves: dict[str, Any] = {"sayings": sayings(scene)}
    if view.poll is None:
        choosing = view.phase is Phase.CHOOSING
        return moves | {
            "ready_label": gettext("I know my role") if choosing else gettext("Ready to vote"),
            "ready": me in view.ready,
            "advice": _waiting_advice(view) if me in view.ready else "",
            "introduction": introduction(scene) if choosing else "",
            "card_is_open": (turned := choosing and is_alone(scene.seats) and not scene.living_room),
            "fills": turned,
            "my_turn": view.step if choosing and me not in view.ready else None,
        }
    accused = view.poll.accused == me
    if accused:
        title = gettext("You are accused. Speak now!")
    elif view.phase is Phase.FINAL_WORDS:
        title = gettext("You may still change your vote.")
    else:
        title = gettext("Who should be voted out?")
    picker = pickers.ballot(view, scene.seats, me, title)
    awaited = accused or (view.phase in BALLOT_CALLS and not picker.chosen)
    moves |= {"picker": picker, "on_board": not scene.living_room, "accused": accused}
    return moves | {"my_turn": view.step if awaited else None}


def _waiting_advice(view: View) -> str:
    if not view.timed:
        return gettext("The narrator moves the game on.")
    if view.phase is Phase.CHOOSING:
        return gettext("The day begins when everyone is ready.")
    return gettext("The vote begins when over half of the people are ready.")


def _night(scene: Scene) -> dict[str, Any]:
    """The call to act never depends on a role, and in a living room nothing outside the card does."""
    view: View = scene.view
    assert view.own is not None
    own, seats = view.own, scene.seats
    chosen = (own.tap.target,) if own.tap else ()
    if scene.living_room:
        title = gettext("Everyone taps, so nobody stands out.")
        if view.phase is Phase.BEARS:
            advice = gettext("Only a bear's tap counts now. Bears: peek at your card to see where the others point.")
        else:
            advice = gettext("Only the Healer's tap counts now.")
        picker = Picker("pick", title, seats, view.living, chosen, gettext("Nobody"), main=True)
        return {"picker": picker, "advice": advice, "my_turn": view.step}
    moves: dict[str, Any] = {"my_turn": f"night-{view.day}", "call": gettext("Night falls")}
    moves["fills"] = "point" in view.actions or "protect" in view.actions
    if "point" in view.actions:
        humans = tuple(seat for seat in view.living if seat not in own.known_bears)
        others = tuple(tap for tap in own.pointing if tap.seat != scene.viewer)
        title = gettext("Whom do the bears attack?")
        picker = Picker("point", title, seats, humans, chosen, gettext("Kill nobody"), others, main=True)
        pack = len(humans) < len(view.living) - 1
        return moves | {"picker": picker, "advice": gettext("The choice with the most bears wins.") if pack else ""}
    if "protect" in view.actions:
        picker = Picker("protect", gettext("Whom do you protect?"), seats, view.living, chosen, main=True)
        return moves | {"picker": picker}
    if "go_on" in view.actions:
        return moves | {"advice": gettext("You are asleep. The night waits until you tap “Go on”.")}
    return moves | {"advice": gettext("You are asleep. There is nothing to do but wait for the morning.")}


def _verdict(scene: Scene) -> Fragment:
    view: View = scene.view
    assert scene.result is not None
    standing = next((each for each in scene.result.standings if each.seat == scene.viewer), None)
    context = {
        "seated": standing is not None,
        "me": str(scene.viewer),
        "won": bool(standing and standing.won),
        "draw": view.outcome == "draw",
        "honey": scene.seats[scene.viewer].honey_won if standing else 0,
        "learn_url": reverse("learn", args=[BearGame.key]) if scene.code and scene.viewer == view.learner else "",
    }
    return Fragment("bear_game/verdict.jinja", context)
