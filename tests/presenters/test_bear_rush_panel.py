import re

import pytest
from msgspec.structs import replace

from games.rules.bear_rush.settings import Preset
from games.rules.contract import PUBLIC
from tests.presenters.races import BALANCE, PRESENTER, panel_html, scene, words
from tests.rules.bear_rush.positions import play, race, time_out

FACES = list("123456")
WITH_DICE = replace(BALANCE, dice=2)


def usable(html):
    return re.findall(r'<button[^>]*type="submit"[^>]*>(.*?)</button>', html)


def all_eaten(*squares, **settings):
    return time_out(race(*squares, turn=None, bear=200, **settings), 1)[0]


@pytest.mark.parametrize(
    ("state", "fields", "buttons"),
    [
        (race(40), {}, ["Roll", "Draw card", "Buy a die for 20"]),
        (race(41), {"balance": WITH_DICE}, ["Roll", *FACES, "Buy a die for 20"]),
        (race(41), {"balance": replace(BALANCE, honey=19)}, ["Roll"]),
        (race(41, dice_limit=2), {"balance": WITH_DICE}, ["Roll", *FACES]),
        (race(41, dice_limit=0), {"balance": WITH_DICE}, ["Roll"]),
        (race(40, 40, turn=1), {"balance": WITH_DICE}, ["Buy a die for 20"]),
        (race(40), {"balance": WITH_DICE, "paused": True}, ["Buy a die for 20"]),
    ],
)
def test_only_possible_moves_can_be_sent(state, fields, buttons):
    html = panel_html(state, 0, **fields)
    assert usable(html) == [*buttons, "Auto-roll"]
    assert "Roll" in words(html)
    assert ("Draw card" in words(html)) == (state.racers[0].square == 40)


@pytest.mark.parametrize(
    ("state", "balance", "reasons"),
    [
        (race(41), BALANCE, []),
        (race(41), replace(BALANCE, honey=13), ["You need 7 more honey for a die."]),
        (race(41, dice_limit=2), WITH_DICE, ["This race's limit lets you use no more dice than you have."]),
    ],
)
def test_buy_says_why_it_is_greyed_out(state, balance, reasons):
    notes = re.findall(r'id="buy-note">(.*?)<', panel_html(state, 0, balance=balance))
    assert [words(note) for note in notes] == reasons


def test_custom_dice_stop_at_the_hosts_limit():
    state, _ = play(race(40, dice_limit=1), "custom", value=1)
    html = panel_html(time_out(state, 1)[0], 0, balance=WITH_DICE)
    assert "Custom dice: 2 may use 0" in words(html)
    assert usable(html) == ["Roll", "Auto-roll"]


def test_the_risk_of_each_move_is_shown_unless_the_host_hid_it():
    # The bear ends on 41, 42 or 43, so rolls of 1, 2 and 3 lose to 3, 2 and 1 of its 3 faces.
    text = words(panel_html(race(40, bear=35, energy=5), 0))
    assert "Eaten if you roll: 33%" in text
    assert "Eaten if you draw: 36%" in text
    assert "Eaten this round: 67%" in words(panel_html(race(42, turn=None, bear=35, energy=5), 0))
    assert "%" not in words(panel_html(race(40, bear=35, energy=5, show_risk=False), 0))


def test_a_panel_stays_equal_while_others_roll():
    state = race(*[30] * 6)
    state, _ = play(state, "roll", 2)
    before = [PRESENTER.panel(scene(state, viewer)) for viewer in (0, 5, PUBLIC)]
    for face in (1, 6, 3):
        state, _ = play(state, "roll", face)
        assert [PRESENTER.panel(scene(state, viewer)) for viewer in (0, 5, PUBLIC)] == before


def test_my_turn_calls_me_unless_i_roll_automatically():
    assert 'data-my-turn="1"' in panel_html(race(30), 0)
    assert "data-my-turn" not in panel_html(race(30), 0, auto=True)
    assert "data-my-turn" not in panel_html(race(30, 30), 1)


def test_a_purchase_is_named_after_the_balance_it_was_made_from():
    assert 'name="key" value="table-7"' in panel_html(race(30), 0, balance=replace(BALANCE, revision=7))


def test_the_eaten_spectators_and_replays_have_no_moves():
    state, _ = time_out(race(2, 40, turn=None), 1)
    panels = {
        "The bear ate you on square 2, in round 1.": panel_html(state, 0),
        "You are watching this race.": panel_html(state, PUBLIC),
        "You are on square 40, with a lead of 38.": panel_html(state, 1, code=""),
    }
    for sentence, html in panels.items():
        assert sentence in words(html)
        assert "<form" not in html


@pytest.mark.parametrize(
    ("state", "fields", "offered"),
    [
        (all_eaten(40, 50), {"is_host": True}, True),
        (all_eaten(40, 50), {}, False),
        (all_eaten(40, 50), {"is_host": True, "code": ""}, False),
        (all_eaten(40, 50, preset=Preset.FAIR, energy_cap=2), {"is_host": True}, False),
        (all_eaten(*[40] * 24), {"is_host": True}, False),
        (play(race(299), "roll", 1)[0], {"is_host": True}, False),
    ],
)
def test_the_host_of_a_lost_classic_race_is_offered_a_fair_chase(state, fields, offered):
    assert usable(panel_html(state, 0, **fields)) == ["Rematch as a Fair chase"] * offered
