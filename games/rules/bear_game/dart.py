"""The step in which someone who is out may take another with them."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from games.rules.bear_game import dawn, leaving, night, talk
from games.rules.bear_game.record import Dart, Phase
from games.rules.bear_game.role import with_tap
from games.rules.bear_game.state import Change, State, enter, living_target, note_today, public
from games.rules.chance import Chance
from games.rules.contract import Command

DART = "dart"


def take_aim(state: State, seat: int) -> Change:
    """The seat stays among the living meanwhile, so it sees no secret and hears no ghost."""
    return replace(enter(state, Phase.DART), aiming=seat), [public("aiming", seat=seat)]


def _target(state: State, command: Command) -> int | None:
    return None if command.target is None else talk.another(command, living_target(state, command.target))


def send(state: State, command: Command, chance: Chance) -> Change:
    return settle(state, _target(state, command), chance)


def aim_ahead(state: State, command: Command, chance: Chance) -> Change:
    """Over days, nobody waits for a dart."""
    return replace(state, aims=with_tap(state.aims, command.actor, _target(state, command))), []


def aim_of(state: State, seat: int) -> int | None:
    """A dart that was meant for someone who is out by now is held."""
    return next((aim.target for aim in state.aims if aim.seat == seat and aim.target in state.living), None)


def settle(state: State, target: int | None, chance: Chance) -> Change:
    assert state.aiming is not None
    at_dawn = len(state.nights) == len(state.days)
    return fly(
        state, state.aiming, target, dawn.begin_morning if at_dawn else partial(night.begin_night, chance=chance)
    )


def fly(state: State, seat: int, target: int | None, go_on: Callable[[State], Change]) -> Change:
    flew = public(DART, seat=seat, target=target, **({} if target is None else leaving.card_of(state, target)))
    out = (seat,) if target is None else (seat, target)
    state, events = leaving.remove(note_today(state, dart=Dart(seat, target)), out, go_on)
    return state, [flew, *events]
