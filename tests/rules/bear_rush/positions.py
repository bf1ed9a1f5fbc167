"""Races set up at a chosen position, and moves with scripted dice."""

from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.pieces import DECK
from games.rules.bear_rush.settings import Settings
from games.rules.bear_rush.state import Racer, State
from games.rules.contract import PUBLIC, SITE, TIMEOUT, Command
from tests.rules.scripted import Scripted

GAME = BearRush()
FORWARD, BACK = 1, 2  # a gift's direction


def race(*squares, bear=0, energy=1, turn=0, **settings):
    racers = tuple(Racer(square, square) for square in squares)
    return State(Settings(**settings), tuple(range(len(squares))), racers, turn=turn, bear=bear, energy=energy)


def play(state, kind, *faces, actor=None, value=None):
    chance = Scripted(*faces)
    command = Command(kind, state.step, state.turn if actor is None else actor, value=value)
    outcome = GAME.apply(state, command, chance)
    assert not chance.left, "scripted draws were left over"
    return outcome


def draw(state, card, *faces):
    return play(state, "draw", DECK.index(card) + 1, *faces)


def time_out(state, face):
    return play(state, TIMEOUT, face, actor=SITE)


def view(state):
    return GAME.view(state, PUBLIC)
