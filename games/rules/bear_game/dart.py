"""The step in which someone who is out may take another with them."""

from msgspec.structs import replace

from games.rules.bear_game import dawn, leaving, night, talk
from games.rules.bear_game.record import Dart, Phase
from games.rules.bear_game.state import Change, State, enter, living_target, note_today, public
from games.rules.chance import Chance
from games.rules.contract import Command

DART = "dart"


def take_aim(state: State, seat: int) -> Change:
    """The seat stays among the living meanwhile, so it sees no secret and hears no ghost."""
    return replace(enter(state, Phase.DART), aiming=seat), [public("aiming", seat=seat)]


def send(state: State, command: Command, chance: Chance) -> Change:
    target = None if command.target is None else talk.another(command, living_target(state, command.target))
    return settle(state, target, chance)


def settle(state: State, target: int | None, chance: Chance) -> Change:
    seat = state.aiming
    assert seat is not None
    flew = public(DART, seat=seat, target=target, **({} if target is None else leaving.card_of(state, target)))
    at_dawn = len(state.nights) == len(state.days)
    state, events = leaving.remove(
        note_today(state, dart=Dart(seat, target)),
        (seat,) if target is None else (seat, target),
        dawn.begin_morning if at_dawn else lambda left: night.begin_night(left, chance),
    )
    return state, [flew, *events]
