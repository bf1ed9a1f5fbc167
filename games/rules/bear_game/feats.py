"""What the players did that may earn an award.

These read a finished game's record of days and nights, which is its log without whatever the narrator took back.
"""

from collections.abc import Iterator, Sequence

from games.rules.bear_game.record import HEALER, Saying, leaving_of
from games.rules.bear_game.role import ROLES, bears_of
from games.rules.bear_game.state import State
from games.rules.contract import Event, Figures


def bluffs(state: State, events: Sequence[Event]) -> Iterator[tuple[int, Figures]]:
    """For each bear: the days' votes that it got through, the ballots against it in those, and any false claim."""
    for bear in bears_of(state.cast.roles):
        days = suspected = posed = 0
        left = leaving_of(state.days, bear)
        for day in state.days[: left.day if left else None]:
            if day.voted_out == bear or not day.polls:
                break
            days += 1
            suspected += sum(ballot.target == bear for ballot in day.polls[-1].ballots)
            posed |= any(said.seat == bear and said.kind == Saying.CLAIM_GURU for said in day.statements)
        yield bear, {"days": days, "suspected": suspected, "posed": posed}


def votes(state: State, events: Sequence[Event]) -> Iterator[tuple[int, Figures]]:
    """The humans' ballots, as they stood at the end of each day. `followed` counts those that named that bear first."""
    bears = bears_of(state.cast.roles)
    for day in state.days:
        ballots = day.polls[-1].ballots if day.polls else ()
        for place, ballot in enumerate(ballots):
            if ROLES[state.cast.roles[ballot.seat]].side == "humans":
                hit = ballot.target in bears
                followed = sum(earlier.target == ballot.target for earlier in ballots[:place]) if hit else 0
                yield ballot.seat, {"votes": 1, "hits": int(hit), "followed": followed}


def saves(state: State, events: Sequence[Event]) -> Iterator[tuple[int, Figures]]:
    for night, day in zip(state.nights, state.days, strict=False):
        if night.attacked is not None and night.attacked == night.protected and day.killed is None:
            yield state.cast.roles.index(HEALER), {"saves": 1}
