"""Who may do what to whom at a table. Services enforce this table, and pages offer what it allows."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from functools import cache

from games.models.lineup import Lineup


class Power(StrEnum):
    START = auto()
    PAUSE = auto()  # and resume
    SKIP = auto()  # to the result, once only bots are left
    MUTE = auto()  # and unmute
    CONFIGURE = auto()  # the game, its settings and bots
    SEAT_DEVICELESS = auto()
    REMOVE = auto()  # and ban, and lift a ban
    HAND_OVER = auto()
    END = auto()  # go back to the lobby, end the evening, or close the table
    GIVE_SEAT = auto()  # to someone who has lost theirs, or refuse it
    LOWER_HAND = auto()
    PROPOSE_END = auto()
    LOCK = auto()  # and unlock, and hide the code on shared screens
    KEEP = auto()  # name and keep the table, change its code, and set its game nights and seasons


class Office(StrEnum):
    """One person may hold several."""

    OWNER = auto()  # of the table, also while the powers are lent
    HOST = auto()  # the owner, with the powers in hand
    BORROWER = auto()  # has them while the owner is out of contact, or out of the game
    KEEPER = auto()  # of a kept table, whoever hosts it tonight; at any other table, the host
    NARRATOR = auto()
    PLAYER = auto()  # in the running match


class Target(Enum):
    ANYONE = auto()  # also for a power that is not used on a person
    OTHERS = auto()
    THIRD_PERSONS = auto()  # neither oneself nor the owner


POWERS: dict[Power, dict[Office, Target]] = {
    Power.START: {Office.HOST: Target.ANYONE, Office.BORROWER: Target.ANYONE},
    Power.PAUSE: {Office.HOST: Target.ANYONE, Office.BORROWER: Target.ANYONE, Office.NARRATOR: Target.ANYONE},
    Power.SKIP: {Office.HOST: Target.ANYONE, Office.BORROWER: Target.ANYONE, Office.PLAYER: Target.ANYONE},
    Power.MUTE: {Office.HOST: Target.ANYONE, Office.BORROWER: Target.THIRD_PERSONS},
    Power.CONFIGURE: {Office.HOST: Target.ANYONE},
    Power.SEAT_DEVICELESS: {Office.HOST: Target.ANYONE, Office.NARRATOR: Target.ANYONE},
    Power.REMOVE: {Office.HOST: Target.OTHERS},
    Power.HAND_OVER: {Office.HOST: Target.OTHERS},
    Power.GIVE_SEAT: {Office.HOST: Target.ANYONE, Office.BORROWER: Target.ANYONE},
    Power.LOWER_HAND: {Office.HOST: Target.ANYONE, Office.BORROWER: Target.ANYONE},
    Power.END: {Office.HOST: Target.ANYONE},
    Power.PROPOSE_END: {Office.OWNER: Target.ANYONE},
    Power.LOCK: {Office.HOST: Target.ANYONE, Office.KEEPER: Target.ANYONE},
    Power.KEEP: {Office.KEEPER: Target.ANYONE},
}


def offices_of(
    user_id: int | None,
    owner_id: int | None,
    in_charge_id: int | None,
    *,
    narrates: bool,
    running: Lineup | None,
    keeper_id: int | None = None,
) -> set[Office]:
    """`running` is the lineup of the match, while one is being played."""
    held = {
        Office.OWNER: user_id == owner_id,
        Office.HOST: user_id == owner_id == in_charge_id,
        Office.BORROWER: user_id == in_charge_id != owner_id,
        Office.KEEPER: user_id == keeper_id if keeper_id else user_id == owner_id == in_charge_id,
        Office.NARRATOR: narrates,
        Office.PLAYER: running is not None and user_id in running.seats,
    }
    return {office for office, holds in held.items() if holds and user_id is not None}


def powers_of(offices: Iterable[Office]) -> frozenset[Power]:
    return _powers_of(frozenset(offices))


@cache
def _powers_of(offices: frozenset[Office]) -> frozenset[Power]:
    return frozenset(power for power, holders in POWERS.items() if not offices.isdisjoint(holders))


def may_use_on(power: Power, offices: Iterable[Office], *, oneself: bool, the_owner: bool) -> bool:
    allowed = {Target.ANYONE: True, Target.OTHERS: not oneself, Target.THIRD_PERSONS: not (oneself or the_owner)}
    return any(allowed[POWERS[power][office]] for office in offices if office in POWERS[power])
