"""The pace at which everyone chooses at once."""

import pytest
from msgspec.structs import replace

from games.rules.bear_rush.pieces import DECK, Card
from games.rules.contract import PUBLIC, Refusal
from tests.rules.bear_rush.positions import GAME, play, squares, time_out, together


def test_nobody_moves_until_the_last_has_chosen_and_then_all_do_in_their_order():
    state = replace(together(30, 40, 50), order=(2, 0, 1))
    state, events = play(state, "roll", actor=0)
    state, more = play(state, "custom", actor=1, value=6)
    assert (squares(state), events + more, GAME.step(state).awaited) == ([30, 40, 50], [], (2,))

    state, events = play(state, "draw", DECK.index(Card.IMPULSION) + 1, 4, actor=2)
    assert [(event.kind, event.data["seat"]) for event in events] == [("draw", 2), ("roll", 0), ("custom", 1)]
    assert squares(state) == [34, 46, 56]


def test_a_round_has_ten_seconds_and_the_bear_moves_once_it_has_been_shown():
    state = together(30, 40)
    assert GAME.step(state).seconds == 10
    state, _ = time_out(state, 1, 2)
    assert (state.bear, GAME.step(state).awaited) == (0, ())
    assert 1 <= GAME.step(state).seconds <= 2
    state, _ = time_out(state, 2)
    assert (state.bear, state.round, GAME.step(state).awaited) == (3, 2, (0, 1))


def test_whoever_has_not_chosen_rolls():
    state, _ = play(together(30, 40), "custom", actor=0, value=2)
    state, events = time_out(state, 5)
    assert [(event.kind, event.data["timed_out"]) for event in events] == [("custom", False), ("roll", True)]
    assert squares(state) == [32, 45]


def test_a_choice_can_be_changed_until_the_reveal_and_not_after():
    state, _ = play(together(30, 40), "custom", actor=0, value=2)
    state, _ = play(state, "roll", actor=0)
    state, events = play(state, "roll", 6, 1, actor=1)
    assert (squares(state), GAME.dice_spent(events)) == ([36, 41], [])
    with pytest.raises(Refusal, match="not your turn"):
        play(state, "roll", actor=0)


def test_the_first_over_the_line_wins_and_a_later_die_is_not_spent():
    state, _ = play(together(299, 298), "custom", actor=1, value=6)
    assert GAME.dice_chosen(state) == [1]
    state, events = play(state, "roll", 1, actor=0)
    assert (squares(state), GAME.dice_spent(events), GAME.dice_chosen(state)) == ([300, 298], [], [])
    state, _ = time_out(state)
    assert (state.winner, state.bear) == (0, 0)


def test_an_eaten_racer_neither_chooses_nor_is_waited_for():
    state, _ = time_out(together(30, 60, bear=29), 1, 1)
    state, _ = time_out(state, 1)
    assert GAME.step(state).awaited == (1,)
    with pytest.raises(Refusal, match="has eaten you"):
        play(state, "roll", actor=0)


def test_others_see_that_a_racer_has_chosen_and_not_what():
    moves = [("roll", None), ("draw", None), ("custom", 1), ("custom", 6)]
    chosen = [play(together(30, 40), kind, actor=0, value=value)[0] for kind, value in moves]
    for viewer in (PUBLIC, 1):
        (seen,) = {GAME.view(state, viewer) for state in chosen}
        assert not seen.waits_for(0)
    assert len({GAME.view(state, 0) for state in chosen}) == len(moves)
