"""Plays a match on to its end with bots, without waiting for any clock."""

from collections.abc import Callable, Iterator, Mapping

from games.bots.contract import Bot
from games.rules.chance import Chance
from games.rules.contract import NUDGE, SITE, TIMEOUT, Command, Event, Game, SettingsT, StateT, ViewT


def play_out(
    game: Game[SettingsT, StateT, ViewT],
    state: StateT,
    bots: Mapping[int, Bot],
    seed_for: Callable[[int], int],
    chance_for: Callable[[int], Chance],
) -> Iterator[tuple[Command, StateT, list[Event]]]:
    """Each command with what came of it. A step has its last call, or times out, when no bot has more to do.

    `bots` and `seed_for` go by seat, and `chance_for` by step number.
    """
    seeds = {seat: seed_for(seat) for seat in bots}
    while game.result(state) is None:
        step = game.step(state)
        acted = False
        for seat in game.may_act(state):
            if seat in bots and (command := bots[seat](game.view(state, seat), seat, seeds[seat])):
                state, events = game.apply(state, command, chance_for(step.number))
                yield command, state, events
                acted = True
                if game.step(state).number != step.number or game.result(state) is not None:
                    break
        if not acted:
            command = Command(NUDGE if step.nudge_before else TIMEOUT, step.number, SITE)
            state, events = game.apply(state, command, chance_for(step.number))
            yield command, state, events
