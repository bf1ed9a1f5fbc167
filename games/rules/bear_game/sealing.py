"""The public record under secret ballots: a poll's counts once it closes, and never whose they were."""

from functools import lru_cache

from msgspec.structs import replace

from games.rules.bear_game.record import Day, Phase, Poll
from games.rules.bear_game.state import State


def sealed_days(state: State) -> tuple[Day, ...]:
    is_open = state.open_poll is not None
    return tuple(_sealed(day, is_open and day is state.today) for day in state.days)


@lru_cache(maxsize=512)
def _sealed(day: Day, is_open: bool) -> Day:
    polls = [replace(poll, ballots=(), counts=tuple(poll.tally)) for poll in day.polls]
    if is_open:
        polls[-1] = replace(polls[-1], counts=polls[-2].counts if polls[-1].phase is Phase.FINAL_WORDS else ())
    return replace(day, polls=tuple(polls))


def with_own_ballot(sealed: Poll, whole: Poll, seat: int) -> Poll:
    return replace(sealed, ballots=tuple(ballot for ballot in whole.ballots if ballot.seat == seat))
