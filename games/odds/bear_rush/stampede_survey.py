"""Stampedes between hard bots at every size, for the lobby: `python -m games.odds.bear_rush.stampede_survey`."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from games.odds.bear_rush.trial import RaceTrial
from games.odds.simulation import simulate
from games.rules.bear_rush.settings import MAX_PLAYERS, STAMPEDE_MIN_PLAYERS, Preset, Settings, as_played

PATH = Path(__file__).with_name("stampede.jsonl")
GAMES, SEED = 500, 1


class Row(Struct, frozen=True):
    players: int
    games: int
    escape_rate: float
    mean_rounds: float
    share_eaten: float
    early_meal_rate: float


@cache
def stored() -> dict[int, Row]:
    return {row.players: row for row in msgspec.json.Decoder(Row).decode_lines(PATH.read_bytes())}


def measure(players: int, games: int = GAMES) -> Row:
    figures = simulate(RaceTrial(as_played(Settings(preset=Preset.STAMPEDE)), players, "smart"), games, SEED)
    return Row(players, games, **{name: round(figure.value, 3) for name, figure in figures.items()})


def main() -> None:
    rows = [measure(players) for players in range(STAMPEDE_MIN_PLAYERS, MAX_PLAYERS + 1)]
    PATH.write_bytes(msgspec.json.Encoder().encode_lines(rows))


if __name__ == "__main__":
    main()
