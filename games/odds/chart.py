"""Draws Bear Rush's escape rates by table size: `python -m games.odds.chart > docs/odds.svg`."""

from games.odds import settle_settings
from games.odds.fair_search import PROMISED
from games.odds.race_model import run_races
from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.settings import MAX_PLAYERS, MIN_END_LINE, MIN_PLAYERS, Preset, Settings

RACES = 20_000
SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)
LEFT, RIGHT, TOP, BOTTOM = 56, 616, 48, 308
# Each line's preset, name, colour and dashes, and the table size beside which it is named.
LINES = ((Preset.CLASSIC, "Classic", "#9a3412", "none", 10), (Preset.FAIR, "Fair chase", "#166534", "7 4", 3))


def _x(players: float) -> int:
    return round(LEFT + (RIGHT - LEFT) * (players - MIN_PLAYERS) / (MAX_PLAYERS - MIN_PLAYERS))


def _y(rate: float) -> int:
    return round(BOTTOM - (BOTTOM - TOP) * rate)


def _text(x: int, y: int, words: object, anchor: str = "middle", colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def _escape_rate(preset: Preset, players: int) -> float:
    settings = settle_settings(BearRush.key, Settings(preset=preset), players)
    return run_races(settings, players, RACES).escape_rate(MIN_END_LINE)


def draw() -> str:
    title = f"Chance that someone escapes to square {MIN_END_LINE}"
    low, high = map(_y, PROMISED)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="14">',
        f"<title>{title}</title>",
        '<rect width="640" height="360" fill="#fff"/>',
        f'<rect x="{LEFT}" y="{high}" width="{RIGHT - LEFT}" height="{low - high}" fill="#dcfce7"/>',
        _text(LEFT, 26, title, "start"),
        _text(RIGHT - 6, low - 8, f"{PROMISED[0]:.0%} to {PROMISED[1]:.0%}", "end"),
        _text((LEFT + RIGHT) // 2, 350, "Players"),
        *(_text(_x(players), BOTTOM + 20, players) for players in (MIN_PLAYERS, *SIZES[3::4])),
    ]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M{LEFT} {_y(rate)}H{RIGHT}" stroke="#ccc"/>')
        parts.append(_text(LEFT - 8, _y(rate) + 5, f"{rate:.0%}", "end"))
    for preset, name, colour, dashes, named_at in LINES:
        rates = {players: _escape_rate(preset, players) for players in SIZES}
        points = " ".join(f"{_x(players)},{_y(rate)}" for players, rate in rates.items())
        stroke = f'stroke="{colour}" stroke-width="3" stroke-dasharray="{dashes}"'
        parts.append(f'<polyline points="{points}" fill="none" {stroke}/>')
        parts.append(_text(_x(named_at) + 12, _y(rates[named_at]) + 24, name, "start", colour))
    return "\n".join([*parts, "</svg>"])


if __name__ == "__main__":
    print(draw())
