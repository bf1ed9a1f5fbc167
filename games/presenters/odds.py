"""Estimates in words."""

import json
from collections import Counter
from typing import Any

from django.utils.translation import gettext, ngettext
from msgspec.structs import replace

from config.formats import percentage
from games.models import Simulation
from games.odds.contract import Odds, Suggestion
from games.presenters.refusals import refusal_text
from games.registry import DEFINITIONS, estimate
from games.rules.contract import Refusal

FEWEST_GAMES = 20  # of a simulation, before it gives a figure


def percent(chance: float) -> str:
    """An estimated chance, never rounded to a certainty."""
    if chance < 0.001:
        return gettext("under 0.1%")
    if chance > 0.99:
        return gettext("over 99%")
    return percentage(chance, decimals=int(chance < 0.01))


def odds_context(game: str, settings: Any, players: int, bots: int, simulation: Simulation | None) -> dict[str, Any]:
    """For lobby/odds.html: the odds, or why there are none yet. `simulation` is the table's, if it needs one."""
    model, is_firming = DEFINITIONS[game].odds, bool(simulation and not simulation.is_over)
    if simulation is None:
        try:
            odds = estimate(game, settings, players, bots)
        except Refusal as refusal:
            return {"problem": refusal_text(refusal)}
    elif simulation.games >= FEWEST_GAMES:
        odds = model.estimate_from(settings, Counter(simulation.counts))
    elif is_firming:
        return {"is_firming": True, "waiting": gettext("These rules are new here, so bots will play them to find out.")}
    else:
        return {"problem": gettext("The odds of these rules could not be worked out. You can still play them.")}
    chance = percent(odds.chance)
    brief = _span(odds.interval) if is_firming and odds.interval else chance
    suggestion = model.suggestion(settings, odds, players)
    return {
        "title": gettext(model.title),
        "short_title": gettext(model.short_title) % {"percent": brief},
        "odds": odds,
        "percent": chance,
        "brief_percent": brief,
        "is_firming": is_firming,
        "certainty": _certainty(odds),
        "assumes": gettext(odds.assumes),
        "suggestion": suggestion,
        **(_offer(game, settings, players, bots, suggestion) if suggestion else {}),
        "quicker": model.quicker_pace(settings, players, bots),
    }


def _span(interval: tuple[float, float]) -> str:
    return gettext("%(low)s to %(high)s") % {"low": percent(interval[0]), "high": percent(interval[1])}


def _certainty(odds: Odds) -> str:
    if odds.interval is None:
        return ""
    wording = ngettext(
        "%(span)s with 95%% confidence, from %(games)d game.",
        "%(span)s with 95%% confidence, from %(games)d games.",
        odds.games,
    )
    return wording % {"span": _span(odds.interval), "games": odds.games}


def _offer(game: str, settings: Any, players: int, bots: int, suggestion: Suggestion) -> dict[str, str]:
    """The fields that a suggestion sets, and unless its name says so, what it changes and with what odds."""
    if not suggestion.settings:
        return {"offer_fields": json.dumps({"preset": suggestion.preset})}
    definition, offered = DEFINITIONS[game], replace(settings, **suggestion.settings)
    present = definition.presenter.describe(settings, players)
    changes = [phrase for phrase in definition.presenter.describe(offered, players) if phrase not in present]
    chance = gettext(definition.odds.short_title) % {"percent": percent(estimate(game, offered, players, bots).chance)}
    return {"offer_fields": json.dumps(suggestion.settings), "offer": " · ".join([*changes, chance])}
