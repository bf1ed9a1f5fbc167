"""What a table's settings come to, and how its match is likely to go."""

from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.odds import bluff_table
from games.odds.bluff_model import random_play
from games.odds.fair_chase import fair_rules
from games.odds.race_model import run_races
from games.rules.bear_game import settings as bluff
from games.rules.bear_rush import settings as race
from games.rules.bear_rush.game import BEAR_SECONDS, BOT_SECONDS, BearRush
from games.rules.contract import gettext_noop
from games.rules.registry import GAMES

PERSON_SECONDS = 3  # for a turn in a race
DAY_TIMER_SHARE = 0.75
MOST_RACES, FEWEST_RACES = 4000, 100
RACE_BUDGET = 40_000_000  # players times squares times races: well under a fifth of a second


class Odds(Struct, frozen=True):
    chance: float  # that someone escapes, or that the humans win
    minutes: int
    games: int  # simulated; 0 when the chance is calculated exactly
    assumes: str  # to be translated


def settle_settings(game_key: str, settings: Any, players: int) -> Any:
    """What a match really starts with: a race's preset turned into a cap and a start. It only looks up a table."""
    if game_key != BearRush.key or settings.preset == race.Preset.CUSTOM:
        return settings
    classic = replace(settings, energy_cap=None, start=race.CLASSIC_START)
    # Settings that cannot be played are left for `check_settings` to refuse.
    if settings.preset == race.Preset.CLASSIC or race.check(classic, players):
        return classic
    cap, start = fair_rules(players, settings.end_line)
    return replace(settings, energy_cap=cap, start=start)


def estimate(game_key: str, settings: Any, players: int, bots: int = 0) -> Odds:
    """The odds for `players` seats, of which `bots` are bots. Raises Refusal if the table cannot be played."""
    settings = settle_settings(game_key, settings, players)
    if refusals := GAMES[game_key].check_settings(settings, players):
        raise refusals[0]
    return _race_odds(settings, players, bots) if game_key == BearRush.key else _bluff_odds(settings, players)


def _race_odds(settings: race.Settings, players: int, bots: int) -> Odds:
    chance, rounds, turns, games = _race_figures(players, settings.end_line, settings.energy_cap, settings.start)
    person_seconds = min(PERSON_SECONDS, settings.turn_seconds or PERSON_SECONDS)
    turn_seconds = (bots * BOT_SECONDS + (players - bots) * person_seconds) / players
    assumes = gettext_noop("Assumes that everyone always rolls, and that a person takes about 3 seconds a turn.")
    return Odds(chance, _minutes(turns * turn_seconds + rounds * BEAR_SECONDS), games, assumes)


@lru_cache(maxsize=4096)
def _race_figures(players: int, end_line: int, cap: int | None, start: int) -> tuple[float, float, float, int]:
    games = max(FEWEST_RACES, min(MOST_RACES, round(RACE_BUDGET // ((players + 2) * end_line), -2)))
    races = run_races(race.Settings(end_line, energy_cap=cap, start=start), players, games)
    return races.escape_rate(end_line), races.mean_rounds, races.mean_turns, games


def _bluff_odds(settings: bluff.Settings, players: int) -> Odds:
    mix = bluff.mix_for(settings, players)
    if row := bluff_table.stored().get(mix):
        chance, days, games = row.human_win_rate, row.mean_days, row.games
        assumes = gettext_noop(
            "From games between hard bots, so people may fare differently. "
            "Assumes that days use three quarters of their time."
        )
    else:
        chance, days = random_play(players - mix.bears, mix.bears, mix.healer)
        games = 0
        assumes = gettext_noop(
            "Assumes that everyone votes, kills and heals at random, so humans who reason will do better, "
            "and that days use three quarters of their time."
        )
    day = DAY_TIMER_SHARE * (settings.discussion_seconds + settings.vote_seconds + settings.final_words_seconds)
    night = settings.bears_seconds + settings.healer_seconds
    return Odds(chance, _minutes(settings.choosing_seconds + days * day + (days - 1) * night), games, assumes)


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))
