"""A first race's advice, and the best square of later ones."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from games.rules.bear_rush.settings import Settings
from games.rules.bear_rush.state import Racer
from games.rules.contract import Seating
from tests.presenters.races import BALANCE, panel_html, seats_for, stage_html, words
from tests.rules.bear_rush.positions import GAME

WITH_A_DIE = replace(BALANCE, dice=1)


def race(racer, *, racers=2, bear=0, round=1, **settings):
    state, _ = GAME.start(Settings(**{"turn_seconds": None} | settings), Seating(racers), Random(0))
    everyone = (racer, *state.racers[1:])
    return replace(state, racers=everyone, order=tuple(range(racers)), turn=0, bear=bear, round=round)


def with_best(state, best):
    first, *others = seats_for(len(state.racers))
    return (replace(first, best_before=best), *others)


def pointed_at(html):
    found = re.search(r'data-control="(\w*)"', html)
    return found and found[1]


@pytest.mark.parametrize(
    ("state", "fields", "control"),
    [
        (race(Racer(30, 30)), {}, "draw"),
        (race(Racer(36, 36, cards_drawn=1, card="impulsion"), round=2), {}, "roll"),
        (race(Racer(38, 38, cards_drawn=1), round=3), {}, "buy"),
        (race(Racer(38, 38, cards_drawn=1), round=3), {"balance": WITH_A_DIE}, "2"),
        (race(Racer(38, 38, cards_drawn=1), round=3, bear=37), {"balance": WITH_A_DIE}, "6"),
        (race(Racer(38, 38, cards_drawn=1), round=3), {"balance": replace(BALANCE, honey=19)}, ""),
        (race(Racer(38, 38, cards_drawn=1), round=3, dice_limit=0), {}, ""),
        (race(Racer(41, 41, dice_used=1, cards_drawn=1), round=4), {}, ""),
        (race(Racer(58, 58, cards_drawn=1), round=9), {}, ""),
        (race(Racer(30, 30)), {"auto": True}, ""),
        (race(Racer(30, 30), turn_seconds=30), {}, None),
        (race(Racer(30, 30)), {"seats": with_best(race(Racer(30, 30)), 0)}, None),
    ],
)
def test_the_advice_points_at_what_is_left_to_try(state, fields, control):
    assert pointed_at(panel_html(state, 0, **fields)) == control


@pytest.mark.parametrize(
    ("square", "round", "bear", "balance", "wanted"),
    [
        (230, 1, 210, BALANCE, "Take a trail, and gain its number."),
        (235, 2, 213, BALANCE, "Tap “Draw card”"),
        (238, 3, 216, BALANCE, "Buy one for 20"),
        (238, 3, 216, WITH_A_DIE, "tap 2 to land on the card at 240"),
        (238, 9, 236, WITH_A_DIE, "A jam could get you eaten."),
        (238, 9, 216, BALANCE, "go where the crowd does not"),
    ],
)
def test_a_first_stampede_teaches_trails_cards_and_dice(square, round, bear, balance, wanted):
    state, _ = GAME.start(Settings(preset="stampede", round_seconds=None), Seating(4), Random(0))
    state = replace(state, racers=(Racer(square, square), *state.racers[1:]), round=round, bear=bear)
    assert wanted in words(panel_html(state, 0, balance=balance))


@pytest.mark.parametrize(
    ("racer", "best", "wanted"),
    [
        (Racer(40, 43), 50, "Your best is square 50: 11 more to beat it."),
        (Racer(50, 50), 50, "1 more to beat it."),
        (Racer(48, 53), 50, "New best! 3 squares past your old 50."),
        (Racer(51, 51, eaten_in=9), 50, "New best! 1 square past your old 50."),
        (Racer(50, 50, eaten_in=9), 50, "You matched your best, 50."),
        (Racer(44, 44, eaten_in=9), 50, "Your best is still square 50."),
        (Racer(44, 44, eaten_in=9), None, "Square 44 is yours to beat."),
    ],
)
def test_the_panel_measures_the_race_against_the_best_square(racer, best, wanted):
    state = race(racer)
    assert wanted in words(panel_html(state, 0, seats=with_best(state, best)))


@pytest.mark.parametrize(
    ("state", "best", "flag"),
    [
        (race(Racer(40, 40)), 50, "best slides"),
        (race(Racer(51, 51)), 50, "best slides beaten"),
        (race(Racer(40, 40)), 250, None),  # far out of view
        (race(Racer(40, 40), energy_cap=3), 50, None),
        (race(Racer(40, 40), racers=9), 50, None),
        (race(Racer(290, 290), bear=280), 303, None),
    ],
)
def test_a_small_classic_race_has_a_flag_on_the_best_square(state, best, flag):
    found = re.search(r'id="best-0" class="(.*?)"', stage_html(state, seats=with_best(state, best)))
    assert (found and found[1]) == flag
