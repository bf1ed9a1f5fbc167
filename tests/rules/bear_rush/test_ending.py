import pytest

from games.rules.bear_rush.payouts import Payouts
from games.rules.bear_rush.pieces import Card
from games.rules.contract import SITE, TIMEOUT, Refusal
from tests.rules.bear_rush.positions import GAME, draw, play, race, time_out


def places(state):
    return [(each.seat, each.rank, each.won, each.score) for each in GAME.result(state).standings]


@pytest.mark.parametrize("face", [2, 6])
def test_reaching_or_passing_the_line_wins_at_once_as_the_only_survivor(face):
    state, events = play(race(298, 299, bear=297), "roll", face)
    assert (GAME.result(state).outcome, GAME.in_play(state), events[-1].kind) == ("escaped", (0,), "escaped")
    assert not GAME.result(state).rateable
    assert (GAME.step(state).seconds, GAME.step(state).awaited) == (None, ())


def test_one_square_short_is_no_win():
    assert GAME.result(play(race(298), "roll", 1)[0]) is None


def test_a_draws_three_squares_can_win_with_no_card_turned():
    state, events = play(race(300, end_line=303), "draw")
    assert (state.winner, events[0].data["card"]) == (0, None)


def test_a_card_or_a_custom_die_can_win():
    assert draw(race(295), Card.IMPULSION)[0].winner == 0
    assert play(race(295), "custom", value=5)[0].winner == 0


def test_the_last_one_alive_has_not_won():
    state, _ = time_out(race(51, 99, bear=50, turn=None), 1)
    assert (GAME.result(state), state.turn) == (None, 1)


def test_when_all_are_eaten_all_lose_and_keep_their_distance():
    state, events = time_out(race(51, 52, bear=50, turn=None), 1)
    assert (GAME.result(state).outcome, GAME.in_play(state), events[-1].kind) == ("eaten", (), "all_eaten")
    assert places(state) == [(1, 1, False, 52), (0, 2, False, 51)]


def test_results_go_by_the_furthest_square_reached_and_ties_share_a_rank():
    state, _ = draw(race(200, 299, 201, 203), Card.BACKWARD_PUSH)
    state, _ = play(state, "roll", 1)
    assert places(state) == [(1, 1, True, 300), (0, 2, False, 203), (3, 2, False, 203), (2, 4, False, 201)]


@pytest.mark.parametrize(("kind", "actor"), [("roll", 1), (TIMEOUT, SITE)])
def test_nothing_moves_after_the_end(kind, actor):
    state, _ = play(race(299, 299), "roll", 1)
    with pytest.raises(Refusal, match="over"):
        play(state, kind, actor=actor)


def test_honey_is_1_for_10_squares_gained_up_to_30_and_50_for_the_win():
    state, _ = play(race(499, 400, 69, 70, end_line=500, start=60), "roll", 1)
    assert [GAME.payout(state, seat, Payouts()) for seat in range(4)] == [80, 30, 0, 1]
    by_staff = Payouts(squares_per_honey=5, distance_cap=70, race_win=7)
    assert [GAME.payout(state, seat, by_staff) for seat in range(4)] == [77, 68, 1, 2]
