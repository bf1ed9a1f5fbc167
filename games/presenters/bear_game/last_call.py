"""The last hours of a day, in a game over days."""

from games.rules.bear_game.record import Phase
from games.rules.bear_game.view import View


def is_last_call(view: View) -> bool:
    return view.over_days and view.poll is not None and view.poll.phase is Phase.FINAL_WORDS


def in_danger(view: View) -> tuple[int, ...]:
    """Who leads since the last call, as far as the viewer knows. Unlike `Poll.accused`, it follows the ballots."""
    tally = view.poll.tally if view.poll and is_last_call(view) else []
    return tuple(seat for seat, votes in tally if votes == tally[0][1])
