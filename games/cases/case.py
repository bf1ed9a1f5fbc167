"""A case as it is stored and printed. docs/reference.md gives the format."""

import datetime

from msgspec import Struct

GURU = "guru"  # and the other role that can be claimed is "healer"


class Claim(Struct, frozen=True):
    seat: int
    role: str
    names: int | None = None  # the bear that a Guru's claim names


class CaseDay(Struct, frozen=True):
    """A day and the night after it."""

    claims: tuple[Claim, ...]
    ballots: tuple[tuple[int, int], ...]  # the final ones: who, and for whom
    voted_out: int | None
    killed: int | None
    bears_reported: int | None  # alive on the next morning


class Case(Struct, frozen=True, cache_hash=True):
    date: datetime.date | None  # None for the one that teaches
    players: tuple[str, ...]  # the English names of avatars
    bears: int
    answer: tuple[int, ...]
    days: tuple[CaseDay, ...]

    def living_after(self, days: int) -> tuple[int, ...]:
        out = {seat for day in self.days[:days] for seat in (day.voted_out, day.killed)}
        return tuple(seat for seat in range(len(self.players)) if seat not in out)


FIRST_CASE = Case(
    date=None,
    players=("Fox", "Owl", "Hare", "Frog", "Duck", "Wolf"),
    bears=2,
    answer=(2, 5),
    days=(
        CaseDay(
            claims=(Claim(2, GURU, names=0),),
            ballots=((0, 5), (1, 5), (2, 0), (3, 2), (4, 5), (5, 0)),
            voted_out=5,
            killed=4,
            bears_reported=1,
        ),
    ),
)
