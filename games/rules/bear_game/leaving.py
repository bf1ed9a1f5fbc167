"""Putting a player out, and the end that may follow."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from games.rules.bear_game.record import Card, Phase, cards_shown
from games.rules.bear_game.role import living_bears, lone_winners, role_of
from games.rules.bear_game.state import Change, State, enter, note_today
from games.rules.contract import Event


def card_of(state: State, seat: int) -> dict[str, str]:
    """For the event that says a seat is out: its card, if all are to see it."""
    is_shown = state.mix.roles_shown or role_of(state, seat).shows_when_out or seat in cards_shown(state.days)
    return {"card": state.cast.roles[seat]} if is_shown else {}


def show_card(state: State, seat: int) -> State:
    if seat in cards_shown(state.days):
        return state
    return note_today(state, cards=(*state.today.cards, Card(seat, state.cast.roles[seat])))


def put_out(state: State, seat: int, go_on: Callable[[State], Change]) -> Change:
    return role_of(state, seat).when_out(_with_card(state, seat), seat, go_on) or remove(state, (seat,), go_on)


def _with_card(state: State, seat: int) -> State:
    return show_card(state, seat) if card_of(state, seat) else state


def remove(state: State, seats: tuple[int, ...], go_on: Callable[[State], Change]) -> Change:
    """Make ghosts of the seats, and end the game if a side has won by it."""
    for seat in seats:
        state = _with_card(state, seat)
    state = replace(state, living=tuple(other for other in state.living if other not in seats))
    bears = len(living_bears(state))
    if bears == 0:
        return finish(state, "humans")
    if len(state.living) - bears <= 1:
        return finish(state, "bears")
    return go_on(state)


def finish(state: State, outcome: str) -> Change:
    state = replace(enter(state, Phase.OVER), outcome=outcome)
    data: dict[str, Any] = {"outcome": outcome, "roles": list(state.cast.roles)}
    if alone := lone_winners(state):
        data["also_won"] = list(alone)
    if state.living == living_bears(state):
        data["no_humans"] = True
    return state, [Event("game_over", data)]
