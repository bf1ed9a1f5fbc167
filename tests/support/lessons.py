"""Lessons played without a clock, with a hard bot's judgement in the learner's seat."""

from random import Random

from games.bots.bear_game import hard_bot
from games.rules.bear_game.game import BearGame
from games.rules.bear_game.settings import Settings
from games.rules.contract import SITE, TIMEOUT, Command, Seating

GAME = BearGame()


def next_command(state):
    for seat in sorted(state.living, key=lambda seat: seat == state.learner):
        if command := hard_bot(GAME.view(state, seat), seat, seat):
            return command
    if GAME.step(state).seconds is None:
        return Command("go_on", state.step, state.learner)
    return Command(TIMEOUT, state.step, SITE)


def lesson_states(role, seed, players=7, **settings):
    """Every state of one lesson for seat 0, from the deal to the end."""
    chance = Random(seed)
    state, _ = GAME.start(Settings(learn_as=role, **settings), Seating(players, tuple(range(1, players))), chance)
    yield state
    while not state.outcome:
        state, _ = GAME.apply(state, next_command(state), chance)
        yield state
