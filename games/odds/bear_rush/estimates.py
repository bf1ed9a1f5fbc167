"""What a race's preset comes to, and how the race is likely to go."""

from argparse import ArgumentParser
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from games.odds.bear_rush import stampede_survey
from games.odds.bear_rush.fair_chase import fair_rules
from games.odds.bear_rush.race_model import run_races
from games.odds.bear_rush.trial import BOTS, CHALLENGERS, STUBBORN_BOTS, RaceTrial
from games.odds.contract import Odds, OddsModel, QuickerPace, Suggestion, over_days, whole_minutes
from games.rules.bear_rush.game import BEAR_SECONDS, BOT_SECONDS, watching_seconds
from games.rules.bear_rush.settings import CLASSIC_START, Pace, Preset, Settings, as_played, check
from games.rules.contract import gettext_noop

PERSON_SECONDS = 3  # for a turn
SLOWEST_PERSON_SECONDS = 4  # of several who choose at once
GUESSING_SECONDS = 5  # for a Stampede's round
CROWDED = 5  # from this many racers, a table in turns is offered to move together
MOST_RACES, FEWEST_RACES = 4000, 100
RACE_BUDGET = 40_000_000  # players times squares times races: well under a fifth of a second
LOPSIDED = 0.2  # below this chance, a Classic table is offered the Fair chase

UNTIL_DUSK = gettext_noop(
    "From races between hard bots. Assumes that each round lasts until dusk. It ends sooner once all have chosen."
)
FAIR_CHASE = Suggestion(
    Preset.FAIR.value,
    gettext_noop("Under Classic rules the bear will most likely eat everyone. A Fair chase gives you a real chance."),
    gettext_noop("Switch to a Fair chase"),
)


def settle(settings: Settings, players: int) -> Settings:
    """The preset turned into a cap and a start."""
    if settings.preset == Preset.CUSTOM:
        return settings
    if settings.is_stampede:
        return as_played(settings)
    classic = replace(settings, energy_cap=None, start=CLASSIC_START)
    # Settings that cannot be played are left for `check_settings` to refuse.
    if settings.preset == Preset.CLASSIC or check(classic, players):
        return classic
    cap, start = fair_rules(players, settings.end_line)
    return replace(settings, energy_cap=cap, start=start)


class BearRushOdds(OddsModel):
    title = gettext_noop("Someone escapes")
    short_title = gettext_noop("Escape: %(percent)s")
    usual_players = 4

    def settle(self, settings: Settings, players: int) -> Settings:
        return settle(settings, players)

    def estimate(self, settings: Settings, players: int, bots: int) -> Odds:
        if settings.is_stampede:
            row = stampede_survey.stored()[players]
            seconds = row.mean_rounds * _round_seconds(settings, people_running=players - bots)
            assumes = gettext_noop("From races between hard bots. Assumes that people take about 5 seconds a round.")
            odds = Odds(row.escape_rate, whole_minutes(seconds), row.games, assumes)
            return over_days(odds, row.mean_rounds, settings.dusk, UNTIL_DUSK) if settings.is_over_days else odds
        chance, rounds, turns, games = _figures(players, settings.end_line, settings.energy_cap, settings.start)
        if settings.is_together:
            seconds = rounds * _round_seconds(settings, people_running=turns / rounds * (players - bots) / players)
            assumes = gettext_noop(
                "Assumes that everyone always rolls, and that a round waits 3 to 4 seconds for people."
            )
            return Odds(chance, whole_minutes(seconds), games, assumes)
        person_seconds = min(PERSON_SECONDS, settings.turn_seconds or PERSON_SECONDS)
        turn_seconds = (bots * BOT_SECONDS + (players - bots) * person_seconds) / players
        assumes = gettext_noop("Assumes that everyone always rolls, and that a person takes about 3 seconds a turn.")
        return Odds(chance, whole_minutes(turns * turn_seconds + rounds * BEAR_SECONDS), games, assumes)

    def quicker_pace(self, settings: Settings, players: int, bots: int) -> QuickerPace | None:
        if settings.is_together or players < CROWDED:
            return None
        settled = settle(settings, players)
        paced = (replace(settled, pace=pace) for pace in (Pace.TURNS, Pace.TOGETHER))
        in_turns, together = (self.estimate(each, players, bots).minutes for each in paced)
        reason = gettext_noop("With this many racers, turns mean a lot of waiting.")
        return QuickerPace(Pace.TOGETHER.value, reason, gettext_noop("Move together"), max(0, in_turns - together))

    def suggestion(self, settings: Settings, odds: Odds, players: int) -> Suggestion | None:
        return FAIR_CHASE if settings.preset == Preset.CLASSIC and odds.chance < LOPSIDED else None

    def add_flags(self, parser: ArgumentParser) -> None:
        parser.add_argument("--bots", type=str.lower, choices=BOTS, default="roll", help="default: %(default)s")
        parser.add_argument("--challenger", type=str.lower, choices=CHALLENGERS, help="a different bot for one seat")

    def settings_from_flags(self, given: dict[str, Any]) -> dict[str, Any]:
        by_hand = [flag for name, flag in (("energy_cap", "--energy-cap"), ("start", "--start")) if name in given]
        if by_hand and given.get("preset", Preset.CUSTOM) != Preset.CUSTOM:
            raise ValueError(f"--preset {given['preset']} sets {by_hand[0]} itself; leave one of them out.")
        if given.get("preset") == Preset.STAMPEDE and given.get("pace") == Pace.TURNS:
            raise ValueError("--preset stampede is never in turns; leave out --pace.")
        if given.get("pace") == Pace.DAYS and not by_hand:
            return {"preset": Preset.STAMPEDE} | given
        return given | {"preset": Preset.CUSTOM} if by_hand else given

    def trial(self, settings: Settings, players: int, flags: Mapping[str, Any]) -> RaceTrial:
        if flags["challenger"] in STUBBORN_BOTS and not settings.is_stampede:
            raise ValueError(f"--challenger {flags['challenger']} takes trails, so it needs --preset stampede.")
        return RaceTrial(settings, players, flags["bots"], flags["challenger"])


def _round_seconds(settings: Settings, people_running: float) -> float:
    """When all choose at once, a round waits only for the slowest."""
    if settings.is_stampede:
        choosing: float = GUESSING_SECONDS if people_running else 0
    else:
        choosing = min(PERSON_SECONDS * people_running, SLOWEST_PERSON_SECONDS)
    return max(BOT_SECONDS, min(choosing, settings.round_seconds or choosing)) + watching_seconds(settings)


@lru_cache(maxsize=4096)
def _figures(players: int, end_line: int, cap: int | None, start: int) -> tuple[float, float, float, int]:
    games = max(FEWEST_RACES, min(MOST_RACES, round(RACE_BUDGET // ((players + 2) * end_line), -2)))
    races = run_races(Settings(end_line, energy_cap=cap, start=start), players, games)
    return races.escape_rate(end_line), races.mean_rounds, races.mean_turns, games
