"""Draws a game's odds by table size, as SVG: `python -m games.odds.chart GAME`."""

import argparse
import pkgutil
from importlib import import_module
from typing import NamedTuple

from games import odds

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


def draw(title: str, band: tuple[float, float], *lines: Line) -> str:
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


def main() -> None:
    """Each game's package beside this file has a `chart` module."""
    packages = [module.name for module in pkgutil.iter_modules(odds.__path__) if module.ispkg]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[name.replace("_", "-") for name in packages])
    print(import_module(f"games.odds.{parser.parse_args().game.replace('-', '_')}.chart").chart())


if __name__ == "__main__":
    main()
