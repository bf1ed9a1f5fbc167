"""The chance of an escape by table size, for `python -m games.odds.chart bear-rush`."""

from games.odds.bear_rush.estimates import settle
from games.odds.bear_rush.fair_search import PROMISED
from games.odds.bear_rush.race_model import run_races
from games.odds.chart import Line, draw
from games.rules.bear_rush.settings import MAX_PLAYERS, MIN_END_LINE, MIN_PLAYERS, Preset, Settings

RACES = 20_000


def chart() -> str:
    return draw(
        f"Chance that someone escapes to square {MIN_END_LINE}",
        PROMISED,
        Line("Classic", _escape_rates(Preset.CLASSIC), 10),
        Line("Fair chase", _escape_rates(Preset.FAIR), 3),
    )


def _escape_rates(preset: Preset) -> dict[int, float]:
    return {
        players: run_races(settle(Settings(preset=preset), players), players, RACES).escape_rate(MIN_END_LINE)
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    }
