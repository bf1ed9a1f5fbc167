"""The house rules with three trails, of which the most crowded jams."""

import pytest

from games.rules.bear_rush.pieces import DECK, Card
from games.rules.bear_rush.settings import Preset, Settings
from games.rules.bear_rush.trails import FASTEST, MIDDLE, SLOWEST
from games.rules.contract import Refusal, Seating
from tests.rules.bear_rush.positions import GAME, play, squares, stampede, take_trails, time_out, together
from tests.rules.scripted import Scripted


def test_it_begins_70_squares_from_the_line_with_three_trails_rolled_in_the_open():
    settings = Settings(preset=Preset.STAMPEDE, end_line=400, start=55, energy_cap=2)
    state, events = GAME.start(settings, Seating(3), Scripted(1, 1, 1, 6, 1, 1))
    assert (squares(state), state.bear, state.settings.energy_cap) == ([330] * 3, 308, None)
    assert events[-1].data == {"round": 1, "dice": [1, 1, 6], "gains": [3, 5, 6]}
    assert len(GAME.step(state).awaited) == 3
    assert GAME.house_rules(settings)


@pytest.mark.parametrize("players", [2, 25])
def test_it_needs_3_to_24_racers(players):
    with pytest.raises(Refusal, match="A Stampede needs 3 to 24 players"):
        GAME.start(Settings(preset=Preset.STAMPEDE), Seating(players), Scripted())


@pytest.mark.parametrize(
    ("trails", "gains", "jammed"),
    [
        ((SLOWEST, MIDDLE, FASTEST), [2, 5, 9], None),
        ((FASTEST, FASTEST, SLOWEST), [1, 1, 2], FASTEST),
        ((SLOWEST, SLOWEST, SLOWEST), [1, 1, 1], SLOWEST),
        ((SLOWEST, SLOWEST, MIDDLE, MIDDLE, FASTEST), [2, 2, 1, 1, 9], MIDDLE),
        ((SLOWEST, SLOWEST, SLOWEST, FASTEST, FASTEST), [1, 1, 1, 9, 9], SLOWEST),
    ],
)
def test_the_most_crowded_trail_jams_and_of_two_the_faster(trails, gains, jammed):
    state, events = take_trails(stampede(*[230] * len(trails)), *trails)
    assert [square - 230 for square in squares(state)] == gains
    assert events[-1].data["jammed"] == jammed


def test_whoever_has_not_chosen_takes_the_slowest_trail_and_crowds_it():
    state, _ = take_trails(stampede(230, 230, 230), FASTEST, SLOWEST)
    state, _ = time_out(state)
    assert squares(state) == [239, 231, 231]


def test_a_card_or_a_custom_die_is_on_no_trail():
    state, _ = play(stampede(230, 230, 231), "draw", actor=0)
    state, _ = play(state, "custom", actor=1, value=2)
    state, events = play(state, "trail", DECK.index(Card.SUPER_IMPULSION) + 1, actor=2, value=SLOWEST)
    assert (squares(state), events[-1].data["takers"]) == ([238, 232, 233], [[2], [], []])


@pytest.mark.parametrize(
    ("state", "kind", "value", "code"),
    [
        (stampede(231, 230, 230), "roll", None, "no_roll"),
        (stampede(231, 230, 230), "trail", 3, "bad_trail"),
        (stampede(231, 230, 230), "trail", None, "bad_trail"),
        (stampede(231, 230, 230), "draw", None, "no_card_here"),
        (together(231, 230, 230), "trail", 0, "unknown_command"),
    ],
)
def test_refusals(state, kind, value, code):
    with pytest.raises(Refusal) as refusal:
        play(state, kind, actor=0, value=value)
    assert refusal.value.code == code


def test_the_bear_eats_as_in_classic_and_new_trails_follow():
    state, _ = take_trails(stampede(230, 230, 230, bear=228), FASTEST, FASTEST, MIDDLE)
    state, events = time_out(state, 2, 1, 2, 3)
    assert [event.kind for event in events] == ["bear", "eaten", "eaten", "trails"]
    assert (state.living, [trail.gain for trail in state.trails]) == ((2,), [1, 4, 7])


def test_the_furthest_over_the_line_wins_whatever_the_order():
    state, _ = take_trails(stampede(299, 296, 295), SLOWEST, MIDDLE, FASTEST)
    state, _ = time_out(state)
    assert [(standing.seat, standing.rank) for standing in GAME.result(state).standings] == [(2, 1), (0, 2), (1, 2)]


@pytest.mark.parametrize("lot", [1, 2])
def test_racers_who_are_level_over_the_line_draw_lots(lot):
    state, _ = take_trails(stampede(299, 296, 240), SLOWEST, MIDDLE, FASTEST)
    state, events = time_out(state, lot)
    assert (state.winner, events[0].data["seats"]) == (lot - 1, [0, 1])
    assert [standing.rank for standing in GAME.result(state).standings] == [1, 2, 3]
