"""A race's settings in short phrases, and when Fair chase is worth offering."""

from django.utils.translation import gettext, ngettext
from msgspec.structs import replace

from games.odds.bear_rush.estimates import settle
from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.settings import CLASSIC_START, Preset, Settings

_GAME = BearRush()


def describe(settings: Settings, players: int) -> list[str]:
    settings = settle(settings, players)
    phrases = [_rules(settings), gettext("End line %(square)s") % {"square": settings.end_line}]
    if settings.dice_limit == 0:
        phrases.append(gettext("No custom dice"))
    elif limit := settings.dice_limit:
        phrases.append(ngettext("%(count)s custom die each", "%(count)s custom dice each", limit) % {"count": limit})
    if settings.turn_seconds is None:
        return [*phrases, gettext("No timer")]
    return [*phrases, gettext("%(seconds)s s a turn") % {"seconds": settings.turn_seconds}]


def fair_chase_would_help(settings: Settings, players: int) -> bool:
    """At a large table Fair chase is the Classic race under another name."""
    fair = settle(replace(settings, preset=Preset.FAIR), players)
    return not _GAME.house_rules(settings) and _GAME.house_rules(fair)


def _rules(settings: Settings) -> str:
    if settings.preset == Preset.FAIR:
        name = gettext("Fair chase")
    else:
        name = gettext("House rules") if _GAME.house_rules(settings) else gettext("Classic")
    if settings.energy_cap is not None:
        phrase = gettext("%(rules)s: energy cap %(cap)s, start on %(start)s")
    elif settings.start != CLASSIC_START:
        phrase = gettext("%(rules)s: start on %(start)s")
    else:
        return name
    return phrase % {"rules": name, "cap": settings.energy_cap, "start": settings.start}
