"""Writes The Bear Game's stored odds: `python -m games.odds.bluff_survey`. Run it when the bots or the mixes change."""

import argparse

import msgspec
from msgspec.structs import replace
from tqdm import tqdm

from games.odds.bluff_table import TABLE_PATH, Row
from games.odds.simulation import BluffTrial, simulate
from games.rules.bear_game.settings import MAX_PLAYERS, MIN_PLAYERS, Mix, Settings, check, mix_for


def _usual_settings(players: int) -> list[Settings]:
    """The default mix, then each single change to it."""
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
    return [default, *(settings for settings in changed if not check(settings, players))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each mix")
    parser.add_argument("--vary-up-to", type=int, default=12, help="larger tables get only their default mix")
    options = parser.parse_args()
    mixes: dict[Mix, Settings] = {}
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        for settings in _usual_settings(players)[: None if players <= options.vary_up_to else 1]:
            mixes[mix_for(settings, players)] = settings
    rows = []
    for mix, settings in tqdm(mixes.items()):
        figures = simulate(BluffTrial(settings, mix.players, "smart", "smart"), options.games, seed=1)
        rate, days = figures["human_win_rate"].value, figures["mean_days"].value
        rows.append(Row(mix, options.games, round(rate, 4), round(days, 2)))
    TABLE_PATH.write_bytes(msgspec.json.Encoder().encode_lines(rows))


if __name__ == "__main__":
    main()
