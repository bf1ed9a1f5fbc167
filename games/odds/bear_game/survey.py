"""Writes the stored odds: `python -m games.odds.bear_game.survey`. Run it when the bots or the mixes change."""

import argparse

import msgspec
from msgspec.structs import replace
from tqdm import tqdm

from games.odds.bear_game.results import TABLE_PATH, Row
from games.odds.bear_game.trial import BearGameTrial
from games.odds.simulation import simulate
from games.rules.bear_game.settings import MAX_PLAYERS, MIN_PLAYERS, Settings, check, mix_for

CLOSELY_MEASURED = 16  # players; larger tables are rare and slow to play


def _changes(players: int) -> list[Settings]:
    """Each single change to the default mix that can be played."""
    default = Settings()
    mix = mix_for(default, players)
    changed = (
        replace(default, bears=mix.bears - 1),
        replace(default, bears=mix.bears + 1),
        replace(default, guru=False),
        replace(default, healer=False),
        replace(default, third_night=True),
        replace(default, guru_knows=mix.guru_knows + 1),
    )
    return [settings for settings in changed if not check(settings, players)]


def _plan(games: int, rough_games: int, up_to: int, vary_up_to: int) -> list[tuple[Settings, int, int]]:
    """Settings, players and how many games to play: every default mix, then the variations."""
    sizes = range(MIN_PLAYERS, min(up_to, MAX_PLAYERS) + 1)
    defaults = [(Settings(), players, games if players <= CLOSELY_MEASURED else rough_games) for players in sizes]
    varied = [(each, players, rough_games) for players in sizes if players <= vary_up_to for each in _changes(players)]
    return defaults + varied


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help=f"for default mixes of up to {CLOSELY_MEASURED} players")
    parser.add_argument("--rough-games", type=int, default=200, help="for every other mix")
    parser.add_argument("--up-to", type=int, default=MAX_PLAYERS, help="the largest table")
    parser.add_argument("--vary-up-to", type=int, default=12, help="larger tables get only their default mix")
    options = parser.parse_args()
    plan = _plan(options.games, options.rough_games, options.up_to, options.vary_up_to)
    with TABLE_PATH.open("wb", buffering=0) as table:
        for settings, players, games in tqdm(plan):
            figures = simulate(BearGameTrial(settings, players, "smart", "smart"), games, seed=1)
            rate, days = figures["human_win_rate"].value, figures["mean_days"].value
            row = Row(mix_for(settings, players), games, round(rate, 4), round(days, 2))
            table.write(msgspec.json.encode(row) + b"\n")


if __name__ == "__main__":
    main()
