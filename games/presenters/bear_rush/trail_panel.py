"""A racer's side of a Stampede: three trails, and what came of the one that they took."""

from typing import Any

from django.utils.translation import gettext

from games.presenters.bear_rush import trails
from games.presenters.scene import Scene
from games.rules.bear_rush.rounds import TRAIL
from games.rules.bear_rush.state import Choice, View
from games.rules.bear_rush.trails import JAMMED_GAIN


def trail_moves(scene: Scene, language: str) -> dict[str, Any]:
    view: View = scene.view
    move = next((move for move in view.moves if move.seat == scene.viewer), None) if view.revealing else None
    taken = Choice(TRAIL, move.trail) if move and move.trail is not None else view.choice_of(scene.viewer)
    buttons = [
        {
            "number": str(trail.number),
            "key": str(trail.number + 1),
            "label": gettext("%(trail)s: %(gain)s")
            % {"trail": gettext(trails.NAMES[trail.number]), "gain": trail.trail.gain},
            "card": trails.card(language, trail),
            "jammed": trail.jammed,
            "taken": taken == Choice(TRAIL, trail.number),
        }
        for trail in trails.shown(scene)
    ]
    if move:
        advice = gettext("Jammed! You gain only 1.") if move.jammed else _gained(move.square - move.origin)
        tone = "bad" if move.jammed or move.square <= move.origin else "good"
    else:
        advice, tone = _advice(view, scene.viewer)
    return {"trails": buttons, "advice": advice, "tone": tone, "revealed": move is not None}


def _gained(squares: int) -> str:
    if squares > 0:
        return gettext("You get through: forward %(squares)s.") % {"squares": squares}
    return gettext("The card was against you.")


def _advice(view: View, seat: int) -> tuple[str, str]:
    if view.choice_of(seat) and view.settings.is_over_days:
        return gettext("Chosen. You can close this page, and change until the round ends."), ""
    if view.choice_of(seat):
        return gettext("Chosen, in secret. You can still change."), ""
    needed = view.bear_reach[1] + 1 - view.racers[seat].square
    if view.settings.show_risk and needed > JAMMED_GAIN:
        return gettext("Gain %(squares)s to get out of the bear's reach.") % {"squares": needed}, "bad"
    return gettext("The most crowded trail jams, and gains only 1."), ""
