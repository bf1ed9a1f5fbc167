from games.rules.bear_rush.calls import Calls
from games.rules.bear_rush.settings import Settings
from games.rules.bear_rush.state import Racer, State
from games.rules.contract import PUBLIC
from games.rules.guessing import Guess, with_picks

CALLS = Calls()


def race(*eaten_in, round, winner=None):
    racers = tuple(Racer(40, 40, meal) for meal in eaten_in)
    over = winner is not None or all(eaten_in)
    return State(Settings(), tuple(range(len(racers))), racers, None, round=round, over=over, winner=winner)


def points(state, *calls):
    guesses = [Guess(topic, round, (pick,)) for topic, round, pick in calls]
    return [verdict.points for verdict in CALLS.verdicts(state, PUBLIC, guesses, None)]


def test_only_the_eaten_and_spectators_are_asked_and_only_about_those_still_running():
    state = race(3, None, None, round=5)
    assert CALLS.questions(state, 1) == ()
    assert CALLS.questions(state, 0) == CALLS.questions(state, PUBLIC)
    assert [question.options for question in CALLS.questions(state, 0)] == [(1, 2, None)] * 2


def test_each_meal_settles_the_last_call_before_it():
    state = race(4, 9, 9, None, None, round=12)
    assert points(state, ("eaten", 1, 3), ("eaten", 3, 0), ("eaten", 9, 2), ("eaten", 10, 3)) == [2, 1]
    assert points(state, ("eaten", 1, 1)) == [0]  # eaten, but not next
    assert points(state, ("escapes", 1, 3)) == []


def test_the_end_settles_the_rest_up_to_their_caps():
    escaped, all_eaten = race(4, None, None, round=30, winner=1), race(4, 9, round=9)
    assert points(escaped, ("eaten", 5, None), ("escapes", 1, 2), ("escapes", 6, 1)) == [5, 10]
    assert points(escaped, ("eaten", 5, 2), ("escapes", 1, 1), ("escapes", 30, None)) == [0, 0]
    assert points(all_eaten, ("eaten", 5, None), ("escapes", 7, None)) == [0, 3]


def test_a_meal_asks_afresh_and_so_does_the_loss_of_a_favourite():
    eaten, escapes = CALLS.questions(race(4, None, None, round=5), PUBLIC)
    assert eaten.standing([Guess("eaten", 4, (1,))]) == escapes.standing([Guess("escapes", 2, (0,))]) == ()
    assert escapes.standing([Guess("escapes", 2, (1,))]) == (1,)


def test_a_slip_of_the_finger_put_right_in_the_same_round_keeps_the_calls_age():
    _, escapes = CALLS.questions(race(None, None, round=8), PUBLIC)
    early = (Guess("escapes", 2, (1,)),)
    assert with_picks(with_picks(early, escapes, 8, (0,)), escapes, 8, (1,)) == early
