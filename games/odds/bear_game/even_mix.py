"""The most even Classic mix for a table, among those that hard bots have played."""

from typing import Any

from games.odds.bear_game import results
from games.odds.bear_game.results import Row
from games.odds.contract import Suggestion
from games.rules.bear_game.mixes import departs_from_classic, mix_for
from games.rules.bear_game.settings import Settings
from games.rules.contract import gettext_noop

PRESET = "even"
LABEL = gettext_noop("Switch to the most even mix")
FAVOURS_HUMANS = gettext_noop("This mix favours the humans.")
FAVOURS_BEARS = gettext_noop("This mix favours the bears.")
UNMEASURED = gettext_noop("Bots have not played this mix, so it may be lopsided.")


def most_even(players: int) -> Row | None:
    rows = (row for row in results.stored().values() if row.mix.players == players and row.mix.is_classic)
    return min(rows, key=lambda row: row.tilt, default=None)


def settings_of(row: Row) -> dict[str, Any]:
    """Usual numbers are left open, so that they follow the table's size when more people join."""
    mix, usual = row.mix, mix_for(Settings(), row.mix.players)
    return {
        "bears": None if mix.bears == usual.bears else mix.bears,
        "guru": mix.guru,
        "healer": mix.healer,
        "guru_knows": mix.guru_knows if mix.guru_knows > usual.guru_knows else None,
        "third_night": mix.third_night,
    }


def suggestion(settings: Settings, players: int) -> Suggestion | None:
    if departs_from_classic(settings):  # it would take the host's deck or roles away
        return None
    present, best = results.stored().get(mix_for(settings, players)), most_even(players)
    if best is None or (present and (present.is_even or present.tilt <= best.tilt)):
        return None
    reason = UNMEASURED if present is None else FAVOURS_HUMANS if present.human_win_rate > 0.5 else FAVOURS_BEARS
    return Suggestion(PRESET, reason, LABEL, settings_of(best))
