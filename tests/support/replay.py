"""A match played again from its seed and its commands."""

from collections.abc import Iterable, Iterator

from games.rules.chance import OPENING_STEP, SeededChance
from games.rules.contract import Command, Event, Game, Seating, SettingsT, StateT, ViewT


def replay(
    game: Game[SettingsT, StateT, ViewT],
    settings: SettingsT,
    seating: Seating,
    seed: bytes,
    commands: Iterable[Command],
) -> Iterator[tuple[Command | None, StateT, list[Event]]]:
    """The opening, which has no command, then each command with what came of it. Raises Refusal for a false log."""
    state, events = game.start(settings, seating, SeededChance(seed, OPENING_STEP))
    yield None, state, events
    for command in commands:
        state, events = game.apply(state, command, SeededChance(seed, game.step(state).number))
        yield command, state, events
