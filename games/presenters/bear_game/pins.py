"""What the board remembers of the talk: who claims a role, and whom each player last accused."""

from collections.abc import Iterable
from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct
from msgspec.structs import replace

from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import Seats, name, names
from games.presenters.scene import sentence
from games.rules.bear_game.record import ATTACKS, Day, Saying, Statement


class Pins(Struct, frozen=True):
    """By the speaker's seat."""

    claims: dict[int, str]
    suspects: dict[int, int]


@lru_cache(maxsize=512)
def pins_of(days: tuple[Day, ...]) -> Pins:
    """The latest of each. A player who defends their own suspect has none."""
    pins = Pins({}, {})
    for said in (said for day in days for said in day.statements):
        if said.role:
            pins.claims[said.seat] = said.role
        if said.kind in ATTACKS and said.target is not None:
            pins.suspects[said.seat] = said.target
        elif said.kind == Saying.DEFEND and pins.suspects.get(said.seat) == said.target:
            del pins.suspects[said.seat]
    return pins


def open_suspicions(days: tuple[Day, ...], living: tuple[int, ...]) -> dict[int, int]:
    """Those that can still be put to a vote."""
    return {seat: target for seat, target in pins_of(days).suspects.items() if target in living}


def claim_lines(days: Iterable[Day], seats: Seats) -> list[tuple[str, int, SafeString]]:
    """Each claim's role, day and sentence. One that is only repeated is listed once."""
    first: dict[Statement, tuple[str, int, SafeString]] = {}
    for day in days:
        for said in day.statements:
            if said.role and (claim := replace(said, step=0)) not in first:
                first[claim] = said.role, day.number, WORDS[said.role].pinned(said, seats)
    return list(first.values())


def suspicion_lines(suspects: dict[int, int], seats: Seats) -> list[SafeString]:
    """The most suspected first."""
    accusers: dict[int, list[int]] = {}
    for seat, target in sorted(suspects.items()):
        accusers.setdefault(target, []).append(seat)
    text = gettext("%(name)s, suspected by %(names)s.")
    ranked = sorted(accusers, key=lambda target: (-len(accusers[target]), target))
    return [sentence(text, name=name(seats, target), names=names(seats, accusers[target])) for target in ranked]
