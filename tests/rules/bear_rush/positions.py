"""Races set up at a chosen position, and moves with scripted dice."""

from msgspec.structs import replace

from games.rules.bear_rush.game import BearRush
from games.rules.bear_rush.pieces import DECK
from games.rules.bear_rush.settings import Pace, Preset, Settings
from games.rules.bear_rush.state import Racer, State
from games.rules.bear_rush.trails import BONUSES, Trail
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


def time_out(state, *faces):
    return play(state, TIMEOUT, *faces, actor=SITE)


def view(state):
    return GAME.view(state, PUBLIC)


def together(*squares, **fields):
    """A round in which nobody has chosen yet."""
    return replace(race(*squares, turn=None, pace=Pace.TOGETHER, **fields), choices=(None,) * len(squares))


def stampede(*squares, gains=(2, 5, 9), **fields):
    trails = tuple(Trail(gain - bonus, bonus) for gain, bonus in zip(gains, BONUSES, strict=True))
    return replace(
        together(*squares, preset=Preset.STAMPEDE, **fields), trails=trails, habits=((0, 0, 0),) * len(squares)
    )


def take_trails(state, *trails):
    """One for each seat from the first. Gives the last state and its events."""
    for seat, trail in enumerate(trails):
        state, events = play(state, "trail", actor=seat, value=trail)
    return state, events


def squares(state):
    return [racer.square for racer in state.racers]
