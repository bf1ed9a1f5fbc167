"""Writes the Fair chase table: `python -m games.odds.bear_rush.fair_search`. `--check` measures the stored one."""

import argparse
import json
import sys
from bisect import bisect_left
from concurrent.futures import ProcessPoolExecutor
from itertools import groupby

from tqdm import tqdm

from games.odds.bear_rush.fair_chase import LAST_TABLED_END_LINE, TABLE_PATH, Band, fair_rules
from games.odds.bear_rush.race_model import Races, run_races
from games.rules.bear_rush.settings import CLASSIC_START, MAX_PLAYERS, MIN_END_LINE, MIN_PLAYERS, Settings

PROMISED = (0.65, 0.85)
# A band opens near AIM and ends where the rate sinks to FLOOR, which leaves room for sampling error on both sides.
AIM = 0.79
FLOOR = 0.675
CAPS = (None, *range(12, 0, -1))  # a cap above 12 hardly differs from none
WIDEST_BAND = 120
ROUGH_GAMES, FINE_GAMES, CLASSIC_GAMES = 1500, 10_000, 100_000
CHECK_SEED = 1  # the search uses 0


def _last_end_line(races: Races, first: int, last: int, floor: float) -> int:
    """The furthest end line with an escape rate of at least `floor`; `first - 1` if there is none."""
    return first - 1 + bisect_left(range(first, last + 1), True, key=lambda line: races.escape_rate(line) < floor)


def _band(players: int, end_line: int, cap: int | None) -> Band | None:
    def rough_rate(start: int) -> float:
        return run_races(Settings(end_line, energy_cap=cap, start=start), players, ROUGH_GAMES).escape_rate(end_line)

    longest = (end_line - 1) // 4
    rate = rough_rate(longest)
    if rate < FLOOR - 0.03:
        return None
    start = longest
    if rate > AIM:
        start = CLASSIC_START + bisect_left(range(CLASSIC_START, longest), AIM, key=rough_rate)
    horizon = min(end_line + WIDEST_BAND, LAST_TABLED_END_LINE)
    races = run_races(Settings(horizon, energy_cap=cap, start=start), players, FINE_GAMES)
    last = _last_end_line(races, end_line, horizon, FLOOR)
    return Band(last, cap, start) if last >= end_line else None


def search(players: int) -> list[Band]:
    classic = run_races(Settings(LAST_TABLED_END_LINE), players, CLASSIC_GAMES)
    covered = _last_end_line(classic, MIN_END_LINE, LAST_TABLED_END_LINE, PROMISED[0])
    bands = [Band(covered, None, CLASSIC_START)] if covered >= MIN_END_LINE else []
    while covered < LAST_TABLED_END_LINE:
        # A longer track favours the bear, so a cap that has failed is not tried again.
        caps = CAPS[CAPS.index(bands[-1].energy_cap) :] if bands else CAPS
        bands.append(next(band for cap in caps if (band := _band(players, covered + 1, cap))))
        covered = bands[-1].last_end_line
    return bands


def measure(players: int) -> list[float]:
    """The escape rate at every tabled end line where Fair chase changes the rules."""
    rates = []
    lines = range(MIN_END_LINE, LAST_TABLED_END_LINE + 1)
    for (cap, start), group in groupby(lines, lambda line: fair_rules(players, line)):
        if (cap, start) != (None, CLASSIC_START):
            band = list(group)
            races = run_races(Settings(band[-1], energy_cap=cap, start=start), players, FINE_GAMES, CHECK_SEED)
            rates += [races.escape_rate(line) for line in band]
    return rates


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    with ProcessPoolExecutor() as pool:
        if parser.parse_args().check:
            rates = [rate for row in tqdm(pool.map(measure, sizes), total=len(sizes)) for rate in row]
            print(f"{len(rates)} tables with house rules: escape rates from {min(rates):.1%} to {max(rates):.1%}")
            sys.exit(min(rates) < PROMISED[0] or max(rates) > PROMISED[1])
        rows = tqdm(pool.map(search, sizes), total=len(sizes))
        lines = [f'"{size}":{json.dumps(row, separators=(",", ":"))}' for size, row in zip(sizes, rows, strict=True)]
    TABLE_PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
