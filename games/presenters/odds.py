"""Estimates in words."""

import json
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext
from msgspec.structs import replace

from games.odds.contract import Suggestion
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
    suggestion = model.suggestion(settings, odds, players)
    return {
        "title": gettext(model.title),
        "short_title": gettext(model.short_title) % {"percent": chance},
        "odds": odds,
        "percent": chance,
        "assumes": gettext(odds.assumes),
        "suggestion": suggestion,
        **(_offer(game, settings, players, bots, suggestion) if suggestion else {}),
        "quicker": model.quicker_pace(settings, players, bots),
    }


def _offer(game: str, settings: Any, players: int, bots: int, suggestion: Suggestion) -> dict[str, str]:
    """The fields that a suggestion sets, and unless its name says so, what it changes and with what odds."""
    if not suggestion.settings:
        return {"offer_fields": json.dumps({"preset": suggestion.preset})}
    definition, offered = DEFINITIONS[game], replace(settings, **suggestion.settings)
    present = definition.presenter.describe(settings, players)
    changes = [phrase for phrase in definition.presenter.describe(offered, players) if phrase not in present]
    chance = gettext(definition.odds.short_title) % {"percent": percent(estimate(game, offered, players, bots).chance)}
    return {"offer_fields": json.dumps(suggestion.settings), "offer": " · ".join([*changes, chance])}
