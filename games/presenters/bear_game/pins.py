"""What the board remembers of the talk: who claims a role, and whom each player last accused."""

from collections.abc import Iterable
from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct

from games.presenters.bear_game.words import Seats, about, name, names
from games.presenters.scene import sentence
from games.rules.bear_game.record import ATTACKS, Day, Role, Saying, Statement

CLAIMED = {Saying.CLAIM_GURU: Role.GURU, Saying.CLAIM_HEALER: Role.HEALER}


class Pins(Struct, frozen=True):
    """By the speaker's seat."""

    claims: dict[int, Role]
    suspects: dict[int, int]


@lru_cache(maxsize=512)
def pins_of(days: tuple[Day, ...]) -> Pins:
    """The latest of each. A player who defends their own suspect has none."""
    pins = Pins({}, {})
    for said in (said for day in days for said in day.statements):
        if said.kind in CLAIMED:
            pins.claims[said.seat] = CLAIMED[said.kind]
        if said.kind in ATTACKS and said.target is not None:
            pins.suspects[said.seat] = said.target
        elif said.kind is Saying.DEFEND and pins.suspects.get(said.seat) == said.target:
            del pins.suspects[said.seat]
    return pins


def open_suspicions(days: tuple[Day, ...], living: tuple[int, ...]) -> dict[int, int]:
    """Those that can still be put to a vote."""
    return {seat: target for seat, target in pins_of(days).suspects.items() if target in living}


def claim_lines(days: Iterable[Day], seats: Seats) -> list[tuple[str, int, SafeString]]:
    """Each claim's role, day and sentence. One that is only repeated is listed once."""
    first: dict[tuple[int, Saying, int | None], tuple[int, Statement]] = {}
    for day in days:
        for said in day.statements:
            if said.kind in CLAIMED:
                first.setdefault((said.seat, said.kind, said.target), (day.number, said))
    return [(CLAIMED[said.kind].value, number, _claim(said, seats)) for number, said in first.values()]


def suspicion_lines(suspects: dict[int, int], seats: Seats) -> list[SafeString]:
    """The most suspected first."""
    accusers: dict[int, list[int]] = {}
    for seat, target in sorted(suspects.items()):
        accusers.setdefault(target, []).append(seat)
    text = gettext("%(name)s, suspected by %(names)s.")
    ranked = sorted(accusers, key=lambda target: (-len(accusers[target]), target))
    return [sentence(text, name=name(seats, target), names=names(seats, accusers[target])) for target in ranked]


def _claim(said: Statement, seats: Seats) -> SafeString:
    if said.target is None and said.kind is Saying.CLAIM_GURU:
        return about(gettext("%(speaker)s claims to be the Guru."), seats, speaker=said.seat)
    if said.target is None:
        return about(gettext("%(speaker)s claims to be the Healer."), seats, speaker=said.seat)
    if said.kind is Saying.CLAIM_GURU:
        text = gettext("%(speaker)s claims to be the Guru, and names %(name)s.")
    else:
        text = gettext("%(speaker)s claims to be the Healer, and to have protected %(name)s.")
    return about(text, seats, speaker=said.seat, name=said.target)
