"""How a game is likely to go: from stored results, or else by simulating a house cast, or for random play."""

from argparse import ArgumentParser
from collections.abc import Mapping
from statistics import fmean
from typing import Any

from games.odds import intervals
from games.odds.bear_game import even_mix, house_casts, results
from games.odds.bear_game.random_play import random_play
from games.odds.bear_game.trial import BOTS, BearGameTrial
from games.odds.contract import Counts, Experiment, Odds, OddsModel, Suggestion, over_days, whole_minutes
from games.odds.simulation import play_batch
from games.rules.bear_game.mixes import check, departs_from_classic, mixes_for
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import Settings
from games.rules.contract import Refusal, gettext_noop

DAY_TIMER_SHARE = 0.75
GAMES_WHILE_WAITING = 50  # for a program that calls `estimate` on a house cast with no stored result
AT_THIS_PACE = gettext_noop("From games between hard bots at this pace, so people may fare differently.")


def _minutes(settings: Settings, days: float) -> int:
    day = DAY_TIMER_SHARE * (settings.discussion_seconds + settings.vote_seconds + settings.final_words_seconds)
    night = settings.bears_seconds + settings.healer_seconds
    return whole_minutes(settings.choosing_seconds + days * day + (days - 1) * night)


def _between_bots(settings: Settings, chance: intervals.Figure, days: float, games: int) -> Odds:
    assumes = gettext_noop(
        "From games between hard bots, so people may fare differently. "
        "Assumes that days use three quarters of their time."
    )
    odds = Odds(chance.value, _minutes(settings, days), games, assumes, (chance.low, chance.high))
    return over_days(odds, days, settings.dusk, AT_THIS_PACE) if settings.is_over_days else odds


class BearGameOdds(OddsModel):
    title = gettext_noop("The humans win")
    short_title = gettext_noop("Humans win: %(percent)s")
    usual_players = 7

    def estimate(self, settings: Settings, players: int, bots: int) -> Odds:
        if experiment := self.experiment(settings, players):
            return self.estimate_from(settings, play_batch(experiment.trial, 1, range(GAMES_WHILE_WAITING)))
        mixes = mixes_for(settings, players)
        if rows := [results.stored()[mix] for mix in mixes if mix in results.stored()]:
            chance, days = intervals.average([row.figure for row in rows]), fmean(row.mean_days for row in rows)
            return _between_bots(settings, chance, days, sum(row.games for row in rows))
        exact = random_play(players - mixes[0].bears, mixes[0].bears, mixes[0].healer)
        assumes = gettext_noop(
            "Assumes that everyone votes, kills and heals at random, so humans who reason will do better, "
            "and that days use three quarters of their time."
        )
        return Odds(exact.human_win_rate, _minutes(settings, exact.mean_days), 0, assumes)

    def experiment(self, settings: Settings, players: int) -> Experiment | None:
        return house_casts.experiment(settings, players)

    def estimate_from(self, settings: Settings, counts: Counts) -> Odds:
        games = counts["games"]
        return _between_bots(settings, intervals.rate(counts["human_wins"], games), counts["days"] / games, games)

    def suggestion(self, settings: Settings, odds: Odds, players: int) -> Suggestion | None:
        return None if settings.is_over_days else even_mix.suggestion(settings, players)  # it goes by live games

    def check_preset(self, preset: str, settings: Settings) -> None:
        if preset == even_mix.PRESET and departs_from_classic(settings):
            raise Refusal("not_classic", "The most even mix is a Classic one, and this table has house rules.")

    def preset_settings(self, preset: str, players: int) -> dict[str, Any]:
        if preset != even_mix.PRESET:
            return super().preset_settings(preset, players)
        if best := even_mix.most_even(players):
            return even_mix.settings_of(best)
        raise check(Settings(), players)[0]

    def add_flags(self, parser: ArgumentParser) -> None:
        for flag in ("--human-bots", "--bear-bots"):
            parser.add_argument(flag, type=str.lower, choices=BOTS, default="smart", help="default: %(default)s")

    def settings_from_flags(self, given: dict[str, Any]) -> dict[str, Any]:
        if given.get("learn_as", "off") != "off":
            raise ValueError("--learn-as needs a person, and only bots play here; leave it out.")
        house = sorted(key for key, role in ROLES.items() if role.is_house)
        if unknown := [key for key in given.get("roles", ()) if key not in house]:
            raise ValueError(f"--roles: there is no house role {unknown[0]!r}; choose from {', '.join(house)}.")
        return given

    def trial(self, settings: Settings, players: int, flags: Mapping[str, Any]) -> BearGameTrial:
        return BearGameTrial(settings, players, flags["human_bots"], flags["bear_bots"])
