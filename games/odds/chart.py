"""Draws a game's odds by table size, as SVG: `python -m games.odds.chart bear-rush`."""

import argparse
from typing import NamedTuple

from games.odds import bluff_table, settle_settings
from games.odds.bluff_model import random_play
from games.odds.fair_search import PROMISED
from games.odds.race_model import run_races
from games.rules.bear_game import settings as bluff
from games.rules.bear_game.game import BearGame
from games.rules.bear_rush import settings as race
from games.rules.bear_rush.game import BearRush

RACES = 20_000
LEFT, RIGHT, TOP, BOTTOM = 56, 616, 48, 308
STROKES = (("#9a3412", "none"), ("#166534", "7 4"))  # each line's colour and dashes


class Line(NamedTuple):
    name: str
    rates: dict[int, float]  # by table size
    named_at: int  # the table size beside which its name stands


def _y(rate: float) -> int:
    return round(BOTTOM - (BOTTOM - TOP) * rate)


def _text(x: int, y: int, words: object, anchor: str = "middle", colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def _draw(title: str, band: tuple[float, float], *lines: Line) -> str:
    fewest, most = min(lines[0].rates), max(lines[0].rates)

    def x(players: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * (players - fewest) / (most - fewest))

    low, high = map(_y, band)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="14">',
        f"<title>{title}</title>",
        '<rect width="640" height="360" fill="#fff"/>',
        f'<rect x="{LEFT}" y="{high}" width="{RIGHT - LEFT}" height="{low - high}" fill="#dcfce7"/>',
        _text(LEFT, 26, title, "start"),
        _text(RIGHT - 6, low - 8, f"{band[0]:.0%} to {band[1]:.0%}", "end"),
        _text((LEFT + RIGHT) // 2, 350, "Players"),
        *(_text(x(players), BOTTOM + 20, players) for players in sorted({fewest, *range(4, most + 1, 4)})),
    ]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M{LEFT} {_y(rate)}H{RIGHT}" stroke="#ccc"/>')
        parts.append(_text(LEFT - 8, _y(rate) + 5, f"{rate:.0%}", "end"))
    for (name, rates, named_at), (colour, dashes) in zip(lines, STROKES, strict=True):
        points = " ".join(f"{x(players)},{_y(rate)}" for players, rate in rates.items())
        stroke = f'stroke="{colour}" stroke-width="3" stroke-dasharray="{dashes}"'
        parts.append(f'<polyline points="{points}" fill="none" {stroke}/>')
        parts.append(_text(x(named_at) + 12, _y(rates[named_at]) + 24, name, "start", colour))
    return "\n".join([*parts, "</svg>"])


def _escape_rates(preset: race.Preset) -> dict[int, float]:
    rates = {}
    for players in range(race.MIN_PLAYERS, race.MAX_PLAYERS + 1):
        settings = settle_settings(BearRush.key, race.Settings(preset=preset), players)
        rates[players] = run_races(settings, players, RACES).escape_rate(race.MIN_END_LINE)
    return rates


def race_chart() -> str:
    return _draw(
        f"Chance that someone escapes to square {race.MIN_END_LINE}",
        PROMISED,
        Line("Classic", _escape_rates(race.Preset.CLASSIC), 10),
        Line("Fair chase", _escape_rates(race.Preset.FAIR), 3),
    )


def bluff_chart() -> str:
    mixes = [mix for mix in bluff_table.stored() if mix == bluff.mix_for(bluff.Settings(), mix.players)]
    at_random = {mix.players: random_play(mix.players - mix.bears, mix.bears, mix.healer)[0] for mix in mixes}
    return _draw(
        "Chance that the humans win with the default mix",
        bluff_table.BALANCED,
        Line("Random play", at_random, 7),
        Line("Hard bots", {mix.players: bluff_table.stored()[mix].human_win_rate for mix in mixes}, 12),
    )


if __name__ == "__main__":
    charts = {BearRush.key: race_chart, BearGame.key: bluff_chart}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=charts)
    print(charts[parser.parse_args().game]())
