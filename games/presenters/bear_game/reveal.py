"""The end of the game, when every card is turned over."""

from django.utils.translation import gettext, gettext_noop

from games.presenters.bear_game import pins, words
from games.presenters.bear_game.chronicle import chronicle
from games.presenters.scene import Fragment, Scene
from games.rules.bear_game.record import Role
from games.rules.bear_game.view import View

ENDINGS = {
    "humans": ("bear-sad", gettext_noop("No bear is left.")),
    "bears": ("bear-eating", gettext_noop("Only one human is left.")),
    "draw": ("bear-sleepy", gettext_noop("Three days and nights passed with nobody out.")),
}


def reveal(scene: Scene) -> Fragment:
    view: View = scene.view
    assert view.secrets and view.outcome and scene.result
    roles, order = view.secrets.roles, list(Role)
    standings = sorted(scene.result.standings, key=lambda each: (order.index(roles[each.seat]), each.seat))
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
    context = {
        "outcome": view.outcome,
        "title": gettext(words.OUTCOMES[view.outcome]),
        "cause": gettext(cause),
        "picture": picture,
        "cards": cards,
        "crowded": len(cards) > 10,
    }
    if not scene.code:  # at a table, the record is in the match's story
        context |= {"replay": True, "claims": pins.claim_lines(view.days, scene.seats)}
        context["chronicle"] = chronicle(view, scene.seats)
    return Fragment("bear_game/reveal.jinja", context)


def _fate(view: View, seat: int) -> str:
    for day in view.days:
        if seat == day.voted_out:
            return gettext("Out, day %(number)d") % {"number": day.number}
        if seat == day.killed:
            return gettext("Killed, night %(number)d") % {"number": day.number}
    return gettext("Survived")
