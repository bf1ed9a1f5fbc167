"""A race's settings in short phrases, and when Fair chase is worth offering."""

from django.utils.translation import gettext, ngettext
from msgspec.structs import replace

from games.odds.bear_rush.estimates import settle
from games.presenters import over_days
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
    if settings.is_over_days:
        return [phrases[0], *over_days.described(settings.dusk), *phrases[1:]]
    if settings.is_together:
        phrases += [] if settings.is_stampede else [gettext("Together")]
        seconds, timer = settings.round_seconds, gettext("%(seconds)s s a round")
    else:
        seconds, timer = settings.turn_seconds, gettext("%(seconds)s s a turn")
    return [*phrases, gettext("No timer") if seconds is None else timer % {"seconds": seconds}]


def fair_chase_would_help(settings: Settings, players: int) -> bool:
    """At a large table Fair chase is the Classic race under another name."""
    fair = settle(replace(settings, preset=Preset.FAIR), players)
    return not _GAME.house_rules(settings) and _GAME.house_rules(fair)


def _rules(settings: Settings) -> str:
    if settings.is_stampede:
        return gettext("Stampede")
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
