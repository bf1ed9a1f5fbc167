"""Each line of a first race's coaching, against the race's events and the moves that the rules would allow."""

from random import Random

from msgspec.structs import replace

from games.presenters.bear_rush import first_race
from games.rules.bear_rush.settings import Settings
from games.rules.contract import SITE, TIMEOUT, Command, Seating
from games.snapshots.types import OwnSeat
from tests.presenters.races import BALANCE, scene, words
from tests.rules.bear_rush.positions import GAME
from tests.truth.witness import Checks, wordings_in

ME = 0
RACES = (
    {},
    {"pace": "together"},
    {"preset": "custom", "energy_cap": 1, "start": 150},
    {"preset": "stampede"},
)


def next_command(state, rng):
    if not state.undecided:
        return Command(TIMEOUT, state.step, SITE)
    seat = rng.choice(state.undecided)
    if state.racers[seat].square % 5 == 0 and rng.random() < 0.7:
        return Command("draw", state.step, seat)
    if state.trails:
        return Command("trail", state.step, seat, value=rng.randrange(3))
    return Command("roll", state.step, seat)


def moments(seed):
    """Each state while seat 0 runs, with the event of its latest draw."""
    rng, draw = Random(seed), None
    settings = Settings(turn_seconds=None, round_seconds=None, **RACES[seed % len(RACES)])
    state, _ = GAME.start(settings, Seating(3), rng)
    while not state.over and state.racers[ME].eaten_in is None:
        yield state, draw
        state, events = GAME.apply(state, next_command(state, rng), rng)
        draw = next((e.data for e in events if e.kind == "draw" and e.data["seat"] == ME), draw)


def square(state):
    return state.racers[ME].square


def could_be_eaten_after_one_square(state, *, energy_gained=0):
    return state.settings.end_line > square(state) + 1 <= state.bear + state.energy + energy_gained + 3


def energy_change(draw):
    return draw["energy"] - draw["energy_before"]


CHECKS = {
    "You are %(name)s": lambda state, draw, name: name == ME,
    "3 further": lambda state, draw, card: draw["square"] - draw["via"] == 3,
    "5 further": lambda state, draw, card: draw["square"] - draw["via"] == 5,
    "cost you 5": lambda state, draw, card: draw["square"] - draw["via"] == -5,
    "up to 6 squares": lambda state, draw, card: 1 <= abs(draw["square"] - draw["via"]) <= 6,
    "takes 1 energy": lambda state, draw, card: energy_change(draw) == -(draw["energy_before"] > 1),
    "every move is longer": lambda state, draw, card: energy_change(draw) == 1,
    "this race's limit": lambda state, draw, card: (
        energy_change(draw) == (draw["energy_before"] < state.settings.energy_cap)
    ),
    "Now take a trail": lambda state, draw: state.trails and ME in state.undecided,
    "Now tap Roll": lambda state, draw: not state.trails and ME in state.undecided,
    "gain its number": lambda state, draw: state.trails,
    "on a card square": lambda state, draw: square(state) % 5 == 0,
    "land on the card": lambda state, draw, face, square: (
        state.racers[ME].square + int(face) == int(square) < state.settings.end_line and int(square) % 5 == 0
    ),
    "reach the end line": lambda state, draw, face: square(state) + int(face) >= state.settings.end_line,
    "Buy one for": lambda state, draw, price: int(price) == BALANCE.die_price,
    "A jam could": lambda state, draw: state.trails and could_be_eaten_after_one_square(state),
    "catch a low roll": lambda state, draw: could_be_eaten_after_one_square(state, energy_gained=2),  # by two rivals
    "the fastest trail": lambda state, draw: state.trails,
    "Draw or roll?": lambda state, draw: square(state) % 5 == 0,
    "this small": lambda state, draw: state.settings.energy_cap is None and state.settings.start == 30,
    "red squares": lambda state, draw: not state.trails,
}


def test_every_line_of_the_coach_is_true():
    checks = Checks(wordings_in(first_race) | {"You are %(name)s."}, CHECKS)
    for race in checks.games(moments, fewest=30):
        for state, draw in race:
            for balance in (BALANCE, replace(BALANCE, dice=1)):
                told = first_race.coach(scene(state, ME), OwnSeat(ME, False, False, balance))
                checks.verify(words(told), state, draw)
