"""One viewer's card and moves. Nothing here changes when somebody else votes."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from games.presenters.bear_game import pickers
from games.presenters.bear_game.advice import advise, may_go_on
from games.presenters.bear_game.console import console
from games.presenters.bear_game.last_call import in_danger
from games.presenters.bear_game.pickers import Picker, Sheet
from games.presenters.bear_game.role_card import role_card
from games.presenters.bear_game.role_words import night_words
from games.presenters.bear_game.sayings import sayings
from games.presenters.scene import Fragment, Scene, introduction, is_alone
from games.rules.bear_game.dart import DART
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.night import HUNCH, POINT
from games.rules.bear_game.record import BALLOT_CALLS, FULL_TIME, GURU, NIGHT, Phase, shown_out
from games.rules.bear_game.role import ROLES, NightRole
from games.rules.bear_game.roles.guru import GURU_NIGHT
from games.rules.bear_game.view import View
from games.rules.contract import NARRATOR

HINTS = {
    Phase.CHOOSING: gettext_lazy("Bears are hiding among you. Each day you vote one player out; each night they kill."),
    Phase.DISCUSSION: gettext_lazy("Chat, or tap “Say…”. Bots follow both, and answer questions. Anyone may lie."),
    Phase.BEARS: gettext_lazy("Night always runs its full time, so that nobody can tell who acted."),
}
HINTS_OVER_DAYS = {
    Phase.DISCUSSION: gettext_lazy("Talk and vote at any time of the day. Whoever leads at dusk is out."),
    Phase.BEARS: gettext_lazy("Everyone makes one choice, so the night's length says nothing about roles."),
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
        "card": view.own and role_card(scene),
        "ghost": scene.viewer not in view.living,
    }
    if not scene.code:
        return Fragment("bear_game/knowledge.jinja", context)
    context |= {"code": scene.code, "step": str(view.step), "paused": scene.paused}
    context |= {"controller": scene.living_room and not scene.sees_everything, "face": scene.seats[scene.viewer].avatar}
    if context["ghost"]:
        context["advice"] = _ghosts_advice(scene)
    else:
        context |= _night(scene) if view.phase in NIGHT else _day(scene)
        context |= {"hint": HINTS.get(view.phase), "hint_name": f"bear-game-{view.phase}"}
        if scene.family and view.phase is Phase.DISCUSSION:
            context["hint"] = gettext("Tap “Say…” to accuse, defend, claim or ask. Anyone may lie.")
        context["card_news"] = _card_news(view)
        if view.over_days:
            context |= _over_days(scene, context["picker"])
    if scene.viewer == view.learner:
        context |= _lesson(scene)
    return Fragment("bear_game/panel.jinja", context)


def _ghosts_advice(scene: Scene) -> str:
    if scene.family:
        return gettext("You are a ghost. You can watch, but give nothing away.")
    if scene.sees_everything:
        return gettext("You are a ghost. You see everything, but only other ghosts can hear you.")
    return gettext("You are a ghost. You can watch, but only other ghosts can hear you.")


def _over_days(scene: Scene, picker: Picker) -> dict[str, Any]:
    """What differs from the live game's panel. A step lasts hours, so it stops calling once its choice is made."""
    view: View = scene.view
    moves: dict[str, Any] = {"hint": HINTS_OVER_DAYS[view.phase], "hint_name": f"bear-game-days-{view.phase}"}
    if DART in view.actions:
        moves["aim"] = Sheet(f"aim-{view.step}", gettext("Aim the dart"), pickers.aim(view, scene.seats))
    if picker.chosen and view.poll:
        moves["saved"] = gettext("You can close this page, and change your vote until dusk.")
    elif picker.chosen:
        moves["saved"] = gettext("You can close this page, and change your choice until dawn.")
    elif view.poll and view.day == 1:
        moves["card_news"] = gettext("Your card is dealt. Tap “My role” to see it.")
    if picker.chosen:
        moves |= {"card_news": "", "hint": None, "my_turn": None}
    elif view.poll:
        moves["my_turn"] = view.step
    if scene.viewer in in_danger(view):
        moves["my_turn"] = f"last-call-{view.step}"
    return moves


def _lesson(scene: Scene) -> dict[str, Any]:
    """The advice takes the place of the hints."""
    view: View = scene.view
    goes_on = view.pacesetter == scene.viewer and view.phase in FULL_TIME
    return {
        "lesson": advise(view, scene.seats) if view.advised else "",
        "hint": None,
        "goes_on": goes_on,
        "may_go_on": may_go_on(view),
    }


def _card_news(view: View) -> str:
    """Everyone is sent to their card, so that whoever has news does not stand out."""
    if _third_night_is_news(view):
        return gettext("Everyone, look at your card: the third night shows a living Guru more.")
    finders = (role for role in view.mix.roles if isinstance(ROLES[role], NightRole) and night_words(role).findings)
    is_morning = view.phase is Phase.DISCUSSION and view.day > 1 and view.viewer not in view.ready
    if is_morning and set(finders) - set(shown_out(view.days, view.living)):
        return gettext("Everyone, look at your card: one of you may have learnt something.")
    return ""


def _third_night_is_news(view: View) -> bool:
    """Whether or not the Guru lives."""
    if not view.mix.third_night or GURU in shown_out(view.days, view.living):
        return False
    if view.phase in NIGHT:
        return view.day == GURU_NIGHT and not view.narrated  # a person narrating has until dawn
    return view.day == GURU_NIGHT + 1 and view.phase is Phase.DISCUSSION


def _day(scene: Scene) -> dict[str, Any]:
    view: View = scene.view
    me = scene.viewer
    if view.phase is Phase.CASTING:
        return {"advice": gettext("Your card is on its way.")}
    if view.aiming == me:
        picker = pickers.dart(view, scene.seats, gettext("You are out. Whom does your dart take along?"))
        # It comes up on the faces and keys of the ballot just before it.
        confirm = gettext("The dart cannot be taken back.")
        return {"picker": picker, "confirm": confirm, "says": gettext("Dart"), "fills": True, "my_turn": view.step}
    if view.aiming is not None:
        return {"advice": gettext("Keep still, and wait for the dart.")}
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
    accused = me in in_danger(view) if view.over_days else view.poll.accused == me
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
    """Everyone has a choice in both steps. In a living room, nothing outside the card shows whose counts."""
    view: View = scene.view
    assert view.own is not None
    own, seats = view.own, scene.seats
    chosen = (own.tap.target,) if own.tap else ()
    if scene.living_room:
        title = gettext("Everyone taps, so nobody stands out.")
        if view.phase is Phase.BEARS:
            advice = gettext(
                "Bears pick a victim, and peek at their card to see the others point. The rest name a hunch."
            )
        else:
            advice = gettext("If your card has a night move, make it now. If not, name a hunch: who is a bear?")
        picker = Picker("pick", title, seats, view.living, chosen, gettext("Nobody"), main=True, option=HUNCH)
        return {"picker": picker, "advice": advice, "my_turn": view.step}
    moves: dict[str, Any] = {"my_turn": f"night-{view.day}", "call": gettext("Night falls"), "fills": True}
    if own.move == POINT:
        others = tuple(tap for tap in own.pointing if tap.seat != scene.viewer)
        title = gettext("Whom do the bears attack?")
        picker = Picker(POINT, title, seats, own.targets, chosen, gettext("Kill nobody"), others, main=True)
        pack = len(own.targets) < len(view.living) - 1
        return moves | {"picker": picker, "advice": gettext("The choice with the most bears wins.") if pack else ""}
    if own.move:
        title = gettext(night_words(own.role).question)
        return moves | {"picker": Picker(own.move, title, seats, own.targets, chosen, main=True)}
    suspects = tuple(seat for seat in view.living if seat != scene.viewer)
    hunch = () if own.hunch is None else (own.hunch,)
    picker = Picker(HUNCH, gettext("Your hunch: who is a bear?"), seats, suspects, hunch, main=True)
    if view.over_days:
        advice = gettext("The night waits for it. The humans' hunches are scored.")
    else:
        advice = gettext("It changes nothing. The humans' hunches are scored.")
    return moves | {"picker": picker, "says": gettext("Hunch"), "advice": advice}


def _verdict(scene: Scene) -> Fragment:
    view: View = scene.view
    assert scene.result is not None
    standing = next((each for each in scene.result.standings if each.seat == scene.viewer), None)
    context = {
        "seated": standing is not None,
        "me": str(scene.viewer),
        "won": bool(standing and standing.won),
        "draw": view.outcome == "draw",
        "has_winner": any(each.won for each in scene.result.standings),
        "alone": bool(standing and standing.side not in ("humans", "bears")),
        "honey": scene.seats[scene.viewer].honey_won if standing else 0,
        "learn_url": reverse("learn", args=[BearGame.key]) if scene.code and scene.viewer == view.learner else "",
    }
    return Fragment("bear_game/verdict.jinja", context)
