"""Estimates in words."""

from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext

from games.presenters.refusals import refusal_text
from games.registry import DEFINITIONS, estimate
from games.rules.contract import Refusal


def percent(chance: float) -> str:
    """An estimated chance, never rounded to a certainty."""
    if chance < 0.001:
        return gettext("under 0.1%")
    if chance > 0.99:
        return gettext("over 99%")
    return number_format(round(chance * 100, 1) if chance < 0.01 else round(chance * 100)) + "%"


def odds_context(game: str, settings: Any, players: int, bots: int) -> dict[str, Any]:
    """For lobby/odds.html: the odds, or why this table cannot be played yet."""
    try:
        odds = estimate(game, settings, players, bots)
    except Refusal as refusal:
        return {"problem": refusal_text(refusal)}
    model, chance = DEFINITIONS[game].odds, percent(odds.chance)
    return {
        "title": gettext(model.title),
        "short_title": gettext(model.short_title) % {"percent": chance},
        "odds": odds,
        "percent": chance,
        "assumes": gettext(odds.assumes),
        "suggestion": model.suggestion(settings, odds),
        "quicker": model.quicker_pace(settings, players, bots),
    }
