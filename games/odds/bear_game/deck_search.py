"""Finds each deck's even cast at every size: `python -m games.odds.bear_game.deck_search`.

It writes the decks that the rules deal, and their odds. Released matches replay by those decks.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

import msgspec
from msgspec.structs import replace

from games.odds.bear_game.results import DECKS_TABLE_PATH, Row
from games.odds.bear_game.trial import BearGameTrial
from games.odds.simulation import simulate
from games.rules.bear_game.mixes import DECKS_PATH, Deal, check, mix_for
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import MAX_PLAYERS, Settings

# A small table drops roles from the end.
DECKS = {
    "campfire": ("ranger", "elder", "twins"),
    "deep-woods": ("tracker", "spirit-bear", "beekeeper"),
    "mischief": ("ranger", "prankster", "poacher"),
}
SURPRISE = "surprise"
FEWEST = 6  # players
FIRST_LOOK = 100  # games
WORTH_A_CLOSER_LOOK = 0.125  # from even
EVEN_ENOUGH = 0.07  # which leaves room for sampling error
MOST_TRIES = 4  # for one list of roles
MOST_BEARS = 0.42  # of the table
LARGE = 16  # players; larger tables are slow to play, and get three fifths of the games

Found = tuple[Deal, Row]


def _settings(deal: Deal) -> Settings:
    return Settings(bears=deal.bears, guru_knows=deal.guru_knows, roles=deal.roles)


def _measure(deal: Deal, games: int) -> Row:
    """A cast that is plainly lopsided gets only a first look."""
    trial, played, rate, days = BearGameTrial(_settings(deal), deal.players, "smart", "smart"), 0, 0.5, 0.0
    for seed, more in enumerate((FIRST_LOOK, (games if deal.players <= LARGE else games * 3 // 5) - FIRST_LOOK), 1):
        if abs(rate - 0.5) <= WORTH_A_CLOSER_LOOK:
            figures = simulate(trial, more, seed)
            rate = (rate * played + figures["human_win_rate"].value * more) / (played + more)
            days = (days * played + figures["mean_days"].value * more) / (played + more)
            played += more
    row = Row(mix_for(_settings(deal), deal.players), played, round(rate, 4), round(days, 2))
    print(deal, played, row.human_win_rate, flush=True)
    return row


def _towards_even(deal: Deal, rate: float) -> list[Deal]:
    """A bear more or fewer. Each further bear that the Guru knows is worth more than one, so those come last."""
    if rate > 0.5:
        return [replace(deal, bears=deal.bears + 1)]
    known = [replace(deal, bears=deal.bears + more, guru_knows=deal.guru_knows + 1) for more in (1, 0)]
    return [step for step in (replace(deal, bears=deal.bears - 1), *known) if step.bears > 1]


def _even_cast(start: Deal, games: int, most_known: int = 1) -> Found | None:
    tried: dict[Deal, Row] = {}
    untried = [start]
    while untried and len(tried) < MOST_TRIES:
        deal = untried.pop(0)
        if check(_settings(deal), deal.players) or deal.bears > MOST_BEARS * deal.players:
            continue
        row = tried[deal] = _measure(deal, games)
        if row.tilt <= EVEN_ENOUGH:
            break
        steps = {*untried, *_towards_even(deal, row.human_win_rate)} - tried.keys()
        untried = sorted((step for step in steps if step.guru_knows <= most_known), key=_plainness)
        if any(each.is_even and each.games > FIRST_LOOK for each in tried.values()):
            untried = [step for step in untried if step.guru_knows == 1]
    even = ((deal, row) for deal, row in tried.items() if row.is_even and row.games > FIRST_LOOK)
    return min(even, key=lambda found: found[1].tilt, default=None)


def _plainness(deal: Deal) -> tuple[int, int]:
    return deal.guru_knows, -deal.bears


def _lists(roles: Sequence[str]) -> Iterator[tuple[str, ...]]:
    for count in range(len(roles), 0, -1):
        yield from (tuple(sorted(some)) for some in combinations(roles, count))


def _deck(name: str, games: int) -> list[Found]:
    """Every size above the last that has no even cast. Each starts from the bears of the one before.

    Where no number of bears is even, a small table drops roles. A larger one first lets the Guru know two bears.
    """
    found: list[Found] = []
    bears, whole = 2, tuple(sorted(DECKS[name]))
    for players in range(FEWEST, MAX_PLAYERS + 1):
        usual = mix_for(Settings(), players).bears
        is_whole = bool(found) and found[-1][0].roles == whole
        starts = (Deal(name, players, bears if roles == whole else usual, roles) for roles in _lists(DECKS[name]))
        casts = (_even_cast(start, games, most_known=1 + (is_whole and start.roles == whole)) for start in starts)
        if (cast := next(filter(None, casts), None)) is None:
            found = []
            continue
        found.append(cast)
        if cast[0].roles == whole:
            bears = max(2, cast[0].bears - cast[0].guru_knows + 1)
    return found


def _surprises(decks: list[Found], players: int, wanted: int, games: int) -> list[Found]:
    """The decks' casts for that size, and others drawn at random."""
    found = [(replace(deal, deck=SURPRISE), row) for deal, row in decks if deal.players == players]
    chance, house = Random(players), [key for key, role in ROLES.items() if role.is_house]
    bears, enough = round(sum(deal.bears for deal, _row in found) / len(found)), len(found) + wanted
    for _attempt in range(3 * wanted):
        roles = tuple(sorted(chance.sample(house, min(4, players // 3))))
        is_new = all(deal.roles != roles for deal, _row in found)
        if len(found) < enough and is_new and (cast := _even_cast(Deal(SURPRISE, players, bears, roles), games)):
            found.append(cast)
    return found


def _stored() -> list[Found]:
    rows = {row.mix: row for row in msgspec.json.Decoder(Row).decode_lines(DECKS_TABLE_PATH.read_bytes())}
    deals = msgspec.json.Decoder(Deal).decode_lines(DECKS_PATH.read_bytes())
    return [(deal, rows[mix]) for deal in deals if (mix := mix_for(_settings(deal), deal.players)) in rows]


def _store(found: list[Found]) -> None:
    found = sorted(found, key=lambda each: (each[0].deck, each[0].players))
    encoder = msgspec.json.Encoder()
    DECKS_PATH.write_bytes(encoder.encode_lines(deal for deal, _row in found))
    DECKS_TABLE_PATH.write_bytes(encoder.encode_lines({row.mix: row for _deal, row in found}.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", nargs="+", choices=[*DECKS, SURPRISE], default=[*DECKS, SURPRISE])
    parser.add_argument("--games", type=int, default=400, help="for a cast that looks even")
    parser.add_argument("--surprises", type=int, default=2, help="further casts for Surprise, at each size")
    parser.add_argument("--surprises-up-to", type=int, default=12, help="larger tables draw among the decks' casts")
    options = parser.parse_args()
    for name in options.decks:
        found = [each for each in _stored() if each[0].deck != name]
        if name == SURPRISE:
            decks = list(found)
            for players in sorted({deal.players for deal, _row in decks}):
                found += _surprises(
                    decks, players, options.surprises * (players <= options.surprises_up_to), options.games
                )
        else:
            found += _deck(name, options.games)
        _store(found)


if __name__ == "__main__":
    main()
