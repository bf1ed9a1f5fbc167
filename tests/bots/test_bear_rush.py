import pytest

from games.bots.bear_rush import draw_bot, easy_bot, hard_bot, roll_bot
from tests.rules.bear_rush.positions import race, view


def choice(bot, state):
    return bot(view(state), 0, 1).kind


@pytest.mark.parametrize("bot", [roll_bot, draw_bot, easy_bot, hard_bot])
def test_a_bot_waits_for_its_turn_and_rolls_where_it_cannot_draw(bot):
    assert bot(view(race(40, 40, turn=1)), 0, 1) is None
    assert bot(view(race(40, 40, turn=None)), 0, 1) is None
    assert choice(bot, race(41, 90)) == "roll"


def test_the_plain_bots_never_and_always_draw():
    assert (choice(roll_bot, race(40)), choice(draw_bot, race(40))) == ("roll", "draw")


@pytest.mark.parametrize("bot", [easy_bot, hard_bot])
def test_a_thinking_bot_draws_when_no_roll_escapes_the_bear(bot):
    assert choice(bot, race(100, bear=99, energy=6)) == "draw"


@pytest.mark.parametrize("bot", [easy_bot, hard_bot])
def test_a_thinking_bot_rolls_when_only_a_card_could_feed_it_to_the_bear(bot):
    assert choice(bot, race(290, bear=286)) == "roll"


def test_only_the_hard_bot_gambles_from_behind_and_plays_safe_in_front():
    behind, ahead = race(270, 285, bear=100), race(285, 270, bear=100)
    assert (choice(hard_bot, behind), choice(hard_bot, ahead)) == ("draw", "roll")
    assert choice(easy_bot, behind) == "roll"


def test_the_hard_bot_takes_a_draw_that_is_sure_to_win():
    assert choice(hard_bot, race(300, end_line=303)) == "draw"
