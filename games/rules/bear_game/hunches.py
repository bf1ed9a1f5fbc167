"""How good each player's hunches were."""

from msgspec import Struct

from games.rules.bear_game.role import Own, role_of
from games.rules.bear_game.state import State


class Score(Struct, frozen=True):
    seat: int
    right: int
    named: int


def scores(state: State) -> tuple[Score, ...]:
    """The best first. A bear whom the player already knew is no hunch, and the bears' side knows them all."""
    found = []
    for seat, key in enumerate(state.cast.roles):
        role = role_of(state, seat)
        known = role.knows(state, seat, Own(key)).known_bears
        taps = (tap for night in state.nights for tap in night.hunches if tap.seat == seat)
        named = [tap.target for tap in taps if tap.target is not None and tap.target not in known]
        if named and role.side != "bears":
            found.append(Score(seat, sum(role_of(state, other).is_bear for other in named), len(named)))
    return tuple(sorted(found, key=lambda score: (-score.right, score.named)))
