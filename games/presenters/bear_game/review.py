"""A finished game in short: its turning point, and how suspicion of each player rose and fell."""

from typing import Any

from django.utils.translation import gettext

from games.presenters.bear_game import suspicion, words
from games.presenters.bear_game.suspicion import DAYLIGHT
from games.presenters.bear_game.turning_point import Turn, told, turning_point
from games.presenters.bear_game.words import Seats
from games.presenters.scene import sentence
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.view import View

MOST_DAYS_NAMED = 4  # more get a bare number
MOST_DAYS_NUMBERED = 12  # what fits a phone


def review(view: View, seats: Seats) -> dict[str, Any]:
    """The context of bear_game/review.html."""
    assert view.secrets is not None
    days, roles, turn = view.days, view.secrets.roles, turning_point(view)
    taken = suspicion.readings(days, len(roles))

    def across(at: float) -> str:
        return f"{100 * at / len(days):.1f}%"

    every = -(-len(days) // MOST_DAYS_NUMBERED)
    label = gettext("Day %(day)s") if len(days) <= MOST_DAYS_NAMED else "%(day)s"
    return {
        **_turning(turn, view, seats),
        "turn_x": turn and across(turn.day.number - (0 if turn.at_night else 1 - DAYLIGHT)),
        "days": [(label % {"day": day.number}, across(day.number - 1 + DAYLIGHT / 2)) for day in days[::every]],
        "nights": [across(number + DAYLIGHT) for number in range(len(view.secrets.nights))],
        "night_width": across(1 - DAYLIGHT),
        "hunches": [
            (seats[each.seat].avatar, words.listed(seats, each.seat), each.right, each.named)
            for each in view.secrets.hunch_scores
        ],
        "rows": [
            {
                "avatar": seats[seat].avatar,
                "name": words.listed(seats, seat),
                "role": roles[seat],
                "is_bear": ROLES[roles[seat]].is_bear,
                "role_name": words.role_name(roles[seat]),
                "curve": suspicion.curve(seat, taken, days),
                "fate": words.fate(days, seat),
                "out": seat not in view.living,
            }
            for seat in sorted(range(len(roles)), key=lambda seat: words.role_order(roles[seat]))
        ],
    }


def _turning(turn: Turn | None, view: View, seats: Seats) -> dict[str, Any]:
    if turn is None:
        lines = [sentence(gettext("Three days and nights passed with nobody out."))]
        return {"title": gettext("The game never turned"), "picture": "bear-sleepy", "lines": lines}
    title = gettext("The turning point: night %(day)d") if turn.at_night else gettext("The turning point: day %(day)d")
    return {
        "title": title % {"day": turn.day.number},
        "picture": "bear-sad" if view.outcome == "humans" else "bear-hungry",
        "lines": told(turn, view, seats),
    }
