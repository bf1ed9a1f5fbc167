"""The end of the game, when every card is turned over."""

from django.utils.translation import gettext, gettext_noop

from games.presenters.bear_game import pins, words
from games.presenters.bear_game.chronicle import chronicle
from games.presenters.bear_game.role_words import WORDS
from games.presenters.scene import Fragment, Scene
from games.rules.bear_game.record import Fate, leaving_of
from games.rules.bear_game.view import View

ENDINGS = {
    "humans": ("bear-sad", gettext_noop("No bear is left.")),
    "bears": ("bear-eating", gettext_noop("Only one human is left.")),
    "draw": ("bear-sleepy", gettext_noop("Three days and nights passed with nobody out.")),
}


def reveal(scene: Scene) -> Fragment:
    view: View = scene.view
    assert view.secrets and view.outcome and scene.result
    roles = view.secrets.roles
    standings = sorted(scene.result.standings, key=lambda each: (words.role_order(roles[each.seat]), each.seat))
    cards = [
        {
            "player": scene.seats[standing.seat],
            "name": words.listed(scene.seats, standing.seat),
            "art": f"role-{roles[standing.seat]}",
            "role": words.role_name(roles[standing.seat]),
            "won": standing.won,
            "fate": _fate(view, standing.seat),
        }
        for standing in standings
    ]
    picture, cause = ENDINGS[view.outcome]
    if not words.humans_left(view) and view.outcome == "bears":
        cause = gettext_noop("No human is left.")
    alone = (
        words.about(gettext(WORDS[roles[seat]].wins_alone), scene.seats, name=seat)
        for seat in view.secrets.lone_winners
    )
    context = {
        "outcome": view.outcome,
        "title": gettext(words.OUTCOMES[view.outcome]),
        "cause": words.joined(gettext(cause), *alone),
        "picture": picture,
        "cards": cards,
        "crowded": len(cards) > 10,
    }
    if not scene.code:  # at a table, the record is in the match's story
        context |= {"replay": True, "claims": pins.claim_lines(view.days, scene.seats)}
        context["chronicle"] = chronicle(view, scene.seats)
    return Fragment("bear_game/reveal.jinja", context)


def _fate(view: View, seat: int) -> str:
    left = leaving_of(view.days, seat)
    if left is None or left.fate is Fate.DARTED:
        return words.fate(view.days, seat)
    text = gettext("Out, day %(number)d") if left.fate is Fate.VOTED_OUT else gettext("Killed, night %(number)d")
    return text % {"number": left.day}
