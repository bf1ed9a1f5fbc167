"""The race's log lines and the phrases that name its settings."""

from random import Random

import pytest
from django.utils.html import strip_tags
from msgspec.structs import replace

from games.rules.bear_rush.pieces import Card
from games.rules.bear_rush.settings import Preset, Settings
from games.rules.contract import Seating
from tests.presenters.races import PRESENTER, played, seats_for
from tests.rules.bear_rush.positions import BACK, FORWARD, GAME, draw, play, race, time_out


def lines(outcome, seats=None, variant=0):
    state, events = outcome
    seats = seats or seats_for(len(state.racers))
    return [line for event in events for line in PRESENTER.lines(event, seats, variant)]


def told(outcome):
    return " ".join(strip_tags(line.html) for line in lines(outcome)).replace("&#x27;", "'")


@pytest.mark.parametrize(
    ("outcome", "words"),
    [
        (
            GAME.start(Settings(), Seating(1), Random(0)),
            "The race is on, from square 30 to 300. The bear wakes, and Ann goes first.",
        ),
        (play(race(40), "roll", 4), "Ann rolls 4 and runs to square 44."),
        (time_out(race(40), 2), "Time is up, so the die rolls for Ann: 2, to square 42."),
        (play(race(40), "custom", value=6), "Ann sets a custom die to 6 and runs to square 46."),
        (draw(race(40), Card.IMPULSION), "Ann runs 3 and draws Impulsion: forward 3, to square 46."),
        (draw(race(40), Card.SUPER_IMPULSION), "Ann runs 3 and draws Super Impulsion: forward 5, to square 48."),
        (draw(race(40), Card.BACKWARD_PUSH), "Ann runs 3 and draws Backward Push: back 5, to square 38."),
        (draw(race(40), Card.RANDOM_GIFT, FORWARD, 2), "Ann runs 3 and draws Random Gift: forward 2, to square 45."),
        (draw(race(40), Card.RANDOM_GIFT, BACK, 6), "Ann runs 3 and draws Random Gift: back 6, to square 37."),
        (draw(race(40), Card.HUNGER), "Ann runs to square 43 and draws Hunger: the bear's energy rises to 2."),
        (
            draw(race(40, energy=3), Card.TIREDNESS),
            "Ann runs to square 43 and draws Tiredness: the bear's energy falls to 2.",
        ),
        (
            draw(race(40), Card.TIREDNESS),
            "Ann runs to square 43 and draws Tiredness, but the bear's energy stays at 1.",
        ),
        (
            play(race(300, end_line=302), "draw"),
            "Ann reaches for a card and runs to square 303 before it can be turned. "
            "Ann crosses the end line and escapes the bear!",
        ),
        (time_out(race(40, turn=None), 2), "The bear rolls 2 and charges 3 to square 3."),
        (time_out(race(40, turn=None), 3), "The bear rolls 3 and charges 4 to square 4. Its energy rises to 2."),
        (
            time_out(race(58, turn=None, bear=50, energy=7), 3),
            "The bear rolls 3 and charges 10 to square 60. Its energy falls to 5. The bear eats Ann on square 58. "
            "The bear has eaten everyone. Nobody wins.",
        ),
    ],
)
def test_every_event_has_its_sentence(outcome, words):
    assert told(outcome) == words


def test_a_whole_race_announces_only_its_meals_and_its_end():
    story = [line for outcome in played(race(30, 30, 30, 30), Random(1)) for line in lines(outcome)]
    assert len(story) > 60
    assert [line.tone for line in story if line.announce] == ["bad"] * 5


@pytest.mark.parametrize("variant", range(3))
def test_a_name_stays_text_in_every_wording(variant):
    seats = [replace(seats_for(1)[0], name="<b>%(die)s</b>")]
    meal = lines(time_out(race(2, turn=None), 3), seats, variant)[1]
    assert '<bdi translate="no">&lt;b&gt;%(die)s&lt;/b&gt;</bdi>' in meal.html


@pytest.mark.parametrize(
    ("settings", "players", "rules"),
    [
        (Settings(), 4, "Classic"),
        (Settings(energy_cap=2, start=90), 4, "Classic"),
        (Settings(preset=Preset.CUSTOM), 4, "Classic"),
        (Settings(preset=Preset.FAIR), 0, "Fair chase"),
        (Settings(preset=Preset.FAIR), 24, "Fair chase"),
        (Settings(preset=Preset.CUSTOM, energy_cap=2, start=90), 4, "House rules: energy cap 2, start on 90"),
        (Settings(preset=Preset.CUSTOM, start=90), 4, "House rules: start on 90"),
    ],
)
def test_the_rules_are_named_first(settings, players, rules):
    assert PRESENTER.describe(settings, players) == [rules, "End line 300", "30 s a turn"]


def test_fair_chase_names_the_figures_that_the_race_starts_with(party):
    table = party(people=4, preset="fair")
    in_lobby = PRESENTER.describe(table.lobby.game_settings(), 4)[0]
    settings = table.start().state.settings
    assert in_lobby == f"Fair chase: energy cap {settings.energy_cap}, start on {settings.start}"


@pytest.mark.parametrize(
    ("limit", "words"), [(0, "No custom dice"), (1, "1 custom die each"), (3, "3 custom dice each")]
)
def test_a_dice_limit_and_no_timer_are_named(limit, words):
    assert PRESENTER.describe(Settings(dice_limit=limit, turn_seconds=None), 2)[2:] == [words, "No timer"]
