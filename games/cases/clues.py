"""What the five facts make of a case. Every clue says how many of certain players can be bears."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum, auto
from itertools import combinations

from msgspec import Struct

from games.cases.case import GURU, Case


class Kind(StrEnum):
    """The plainest first."""

    KILL = auto()  # the victim
    TWO_ROLES = auto()  # someone who claimed both
    BALLOT = auto()  # the voter, and for whom
    NAMING = auto()  # a Guru's claimant, and whom they named
    RIVALS = auto()  # two who claimed one role
    COUNT = auto()  # everyone; it is told with the players, and is none of the five facts
    REPORT = auto()  # those who were alive then
    REPORT_OF_THE_OUT = auto()  # the same report, as it bears on the others
    NOT_OVER = auto()  # those who are alive now


FACTS = {
    Kind.KILL: 1,
    Kind.NOT_OVER: 2,
    Kind.REPORT: 3,
    Kind.REPORT_OF_THE_OUT: 3,
    Kind.NAMING: 4,
    Kind.RIVALS: 4,
    Kind.TWO_ROLES: 4,
    Kind.BALLOT: 5,
}


class Clue(Struct, frozen=True):
    kind: Kind
    seats: tuple[int, ...]
    fewest: int
    most: int
    day: int | None = None  # from 1: the one on which it became known
    role: str = ""

    def allows(self, bears: Collection[int]) -> bool:
        return self.fewest <= sum(seat in bears for seat in self.seats) <= self.most


def clues_of(case: Case) -> list[Clue]:
    """The plainest first, and of those that say the same only the earliest."""
    distinct: dict[object, Clue] = {}
    for clue in _all_clues(case):
        distinct.setdefault((clue.kind, frozenset(clue.seats)), clue)
    return sorted(distinct.values(), key=lambda clue: list(Kind).index(clue.kind))


def sets_that_fit(case: Case, clues: Iterable[Clue]) -> list[tuple[int, ...]]:
    sets = list(combinations(range(len(case.players)), case.bears))
    for clue in clues:
        sets = [bears for bears in sets if clue.allows(bears)]
    return sets


def broken_by(case: Case, accused: Collection[int]) -> Clue | None:
    return next((clue for clue in clues_of(case) if not clue.allows(accused)), None)


def _all_clues(case: Case) -> Iterator[Clue]:
    yield Clue(Kind.COUNT, case.living_after(0), case.bears, case.bears)
    claimed: list[tuple[int, str]] = []
    for number, day in enumerate(case.days, 1):
        for claim in day.claims:
            if claim.role == GURU and claim.names is not None:
                yield Clue(Kind.NAMING, (claim.seat, claim.names), 1, 2, number, claim.role)
            for seat, role in claimed:
                if seat != claim.seat and role == claim.role:
                    yield Clue(Kind.RIVALS, (seat, claim.seat), 1, 2, number, role)
                elif seat == claim.seat and role != claim.role:
                    yield Clue(Kind.TWO_ROLES, (seat,), 1, 1, number)
            claimed.append((claim.seat, claim.role))
        for ballot in day.ballots:
            yield Clue(Kind.BALLOT, ballot, 0, 1, number)
        if day.killed is not None:
            yield Clue(Kind.KILL, (day.killed,), 0, 0, number)
        if day.bears_reported is not None:
            living, gone = case.living_after(number), case.bears - day.bears_reported
            yield Clue(Kind.REPORT, living, day.bears_reported, day.bears_reported, number)
            out = tuple(seat for seat in case.living_after(0) if seat not in living)
            yield Clue(Kind.REPORT_OF_THE_OUT, out, gone, gone, number)
    living = case.living_after(len(case.days))
    yield Clue(Kind.NOT_OVER, living, 1, len(living) - 2)
