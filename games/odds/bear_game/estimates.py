"""How a game is likely to go: from stored results where its mix has some, and else for random play."""

from argparse import ArgumentParser
from collections.abc import Mapping
from typing import Any

from games.odds.bear_game import even_mix, results
from games.odds.bear_game.random_play import random_play
from games.odds.bear_game.trial import BOTS, BearGameTrial
from games.odds.contract import Odds, OddsModel, Suggestion, whole_minutes
from games.rules.bear_game.mixes import check, mix_for
from games.rules.bear_game.settings import Settings
from games.rules.contract import gettext_noop

DAY_TIMER_SHARE = 0.75


class BearGameOdds(OddsModel):
    title = gettext_noop("The humans win")
    short_title = gettext_noop("Humans win: %(percent)s")
    usual_players = 7

    def estimate(self, settings: Settings, players: int, bots: int) -> Odds:
        mix = mix_for(settings, players)
        if row := results.stored().get(mix):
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
        return Odds(chance, whole_minutes(settings.choosing_seconds + days * day + (days - 1) * night), games, assumes)

    def suggestion(self, settings: Settings, odds: Odds, players: int) -> Suggestion | None:
        return even_mix.suggestion(settings, players)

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
        return given

    def trial(self, settings: Settings, players: int, flags: Mapping[str, Any]) -> BearGameTrial:
        return BearGameTrial(settings, players, flags["human_bots"], flags["bear_bots"])
