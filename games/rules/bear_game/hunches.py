"""How good each player's hunches were."""

from msgspec import Struct
from msgspec.structs import replace

from games.rules.bear_game.role import Own, role_of
from games.rules.bear_game.roles.guru import GURU_NIGHT
from games.rules.bear_game.state import State


class Score(Struct, frozen=True):
    seat: int
    right: int
    named: int


def scores(state: State) -> tuple[Score, ...]:
    """The best first. A bear whom the player already knew is no hunch, and the bears' side knows them all."""
    found = []
    for seat in range(state.mix.players):
        named = [
            tap.target
            for number, night in enumerate(state.nights, 1)
            for tap in night.hunches
            if tap.seat == seat and tap.target is not None and tap.target not in _known_bears(state, seat, number)
        ]
        if named and role_of(state, seat).side != "bears":
            found.append(Score(seat, sum(role_of(state, other).is_bear for other in named), len(named)))
    return tuple(sorted(found, key=lambda score: (-score.right, score.named)))


def _known_bears(state: State, seat: int, night: int) -> tuple[int, ...]:
    then = state if night >= GURU_NIGHT else replace(state, third_night_bear=None)
    role = role_of(state, seat)
    return role.knows(then, seat, Own(role.key)).known_bears
