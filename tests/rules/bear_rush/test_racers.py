from collections import Counter
from itertools import product

import pytest

from games.rules.bear_rush.pieces import DECK, Card, draw_outcomes
from games.rules.contract import NARRATOR, NUDGE, PUBLIC, SITE, TIMEOUT, Command, Refusal
from tests.rules.bear_rush.positions import BACK, FORWARD, GAME, draw, play, race, time_out, view
from tests.rules.scripted import Scripted


def refusal(state, kind, **how):
    with pytest.raises(Refusal) as caught:
        play(state, kind, **how)
    return caught.value.code


@pytest.mark.parametrize("face", range(1, 7))
def test_a_roll_or_a_custom_die_moves_by_its_face(face):
    for state, [event] in (play(race(41), "roll", face), play(race(41), "custom", value=face)):
        assert state.racers[0].square == 41 + face
        assert event.data == {"seat": 0, "round": 1, "origin": 41, "square": 41 + face, "die": face, "timed_out": False}


@pytest.mark.parametrize("value", [None, 0, 7, -1, 10**30])
def test_a_custom_die_has_six_faces(value):
    assert refusal(race(40), "custom", value=value) == "bad_face"


def test_only_a_custom_die_is_spent():
    assert [GAME.spends_die(Command(kind, 1, 0)) for kind in ("custom", "roll", "draw")] == [True, False, False]


def test_the_host_can_forbid_custom_dice():
    assert refusal(race(40, dice_limit=0), "custom", value=6) == "dice_forbidden"


def test_the_limit_on_custom_dice_counts_each_racer_apart():
    state, _ = play(race(40, 40, dice_limit=1), "custom", value=6)
    assert [view(state).dice_allowed(seat) for seat in (0, 1)] == [0, 1]
    state, _ = play(state, "custom", value=6)
    state, _ = time_out(state, 1)
    assert refusal(state, "custom", value=6) == "dice_limit"
    assert play(state, "roll", 1)[0].racers[0].dice_used == 1


@pytest.mark.parametrize(
    ("card", "square", "energy"),
    [
        (Card.IMPULSION, 46, 4),
        (Card.SUPER_IMPULSION, 48, 4),
        (Card.BACKWARD_PUSH, 38, 4),
        (Card.TIREDNESS, 43, 3),
        (Card.HUNGER, 43, 5),
    ],
)
def test_a_card_acts_after_three_squares(card, square, energy):
    state, [event] = draw(race(40, energy=4), card)
    assert (state.racers[0].square, state.energy) == (square, energy)
    assert [event.data[key] for key in ("card", "via", "square", "energy")] == [card.value, 43, square, energy]


@pytest.mark.parametrize(("direction", "squares"), [(FORWARD, range(44, 50)), (BACK, range(42, 36, -1))])
def test_a_gift_goes_one_to_six_squares_either_way(direction, squares):
    ends = [draw(race(40), Card.RANDOM_GIFT, direction, face)[0].racers[0].square for face in range(1, 7)]
    assert ends == list(squares)


def test_the_table_of_draw_outcomes_is_what_equally_likely_draws_give():
    outcomes = Counter()
    for faces in product(range(1, 7), (FORWARD, BACK), range(1, 7)):
        state, _ = GAME.apply(race(40, energy=4), Command("draw", 1, 0), Scripted(*faces))
        outcomes[state.racers[0].square - 40, state.energy - 4] += 1
    assert outcomes == Counter(draw_outcomes(DECK))


def test_cards_keep_energy_between_1_and_the_cap():
    assert draw(race(40), Card.TIREDNESS)[0].energy == 1
    assert draw(race(40, energy=3, energy_cap=3), Card.HUNGER)[0].energy == 3


def test_square_30_offers_a_card_and_square_41_does_not():
    assert draw(race(30), Card.IMPULSION)[0].racers[0].square == 36
    assert refusal(race(41), "draw") == "no_card_here"


def test_a_card_is_optional():
    assert play(race(40), "roll", 2)[0].racers[0].square == 42


def test_one_card_a_turn_even_when_it_lands_on_a_card_square():
    state, _ = draw(race(40, 40), Card.RANDOM_GIFT, FORWARD, 2)
    assert state.racers[0].square == 45
    assert refusal(state, "draw", actor=0) == "not_your_turn"


def test_racers_may_share_a_square():
    assert [racer.square for racer in play(race(40, 43), "roll", 3)[0].racers] == [43, 43]


@pytest.mark.parametrize("actor", [1, 2, 99, SITE, NARRATOR, PUBLIC])
def test_only_the_racer_whose_turn_it_is_moves(actor):
    assert refusal(race(40, 40), "roll", actor=actor) == "not_your_turn"
    assert refusal(race(40, 40, turn=None), "roll", actor=actor) == "not_your_turn"


@pytest.mark.parametrize(("kind", "actor"), [("fly", 0), (TIMEOUT, 0), (NUDGE, SITE)])
def test_other_commands_are_refused(kind, actor):
    assert refusal(race(40), kind, actor=actor) == "unknown_command"


@pytest.mark.parametrize("command", [Command("roll", 1, 0), Command(TIMEOUT, 1, SITE)])
def test_a_double_tap_or_a_late_timer_never_touches_the_next_turn(command):
    state, _ = play(race(40, 40), "roll", 1)
    with pytest.raises(Refusal, match="already passed"):
        GAME.apply(state, command, Scripted(6))


def test_running_out_of_time_rolls_for_the_racer():
    state, [event] = time_out(race(40, 40), 4)
    assert (state.racers[0].square, state.turn, event.kind, event.data["timed_out"]) == (44, 1, "roll", True)


@pytest.mark.parametrize("seconds", [30, None])
def test_a_racers_turn_has_the_hosts_timer(seconds):
    state = race(40, 40, turn=1, turn_seconds=seconds)
    step = GAME.step(state)
    assert (step.seconds, step.awaited, step.counts_misses, GAME.may_act(state)) == (seconds, (1,), True, (1,))


def test_the_view_keeps_the_last_die_card_and_bear_move():
    state, _ = play(race(40, 40), "roll", 5)
    state, _ = draw(state, Card.HUNGER)
    assert view(state).bears_turn
    shown = view(time_out(state, 2)[0])
    assert (shown.last_roll.die, shown.last_draw.card, shown.last_move.seat) == (5, Card.HUNGER, 1)
    assert (shown.last_bear_move.square, shown.bear_reach, shown.lead(0)) == (4, (7, 9), 41)
