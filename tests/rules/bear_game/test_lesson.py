from itertools import islice
from random import Random

import pytest

from games.bots.bear_game import hard_bot
from games.rules.bear_game.record import Phase
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import Settings
from games.rules.contract import NARRATOR, SITE, TIMEOUT, Command, Refusal, Seating
from tests.rules.bear_game.table import GAME, Table
from tests.support.lessons import lesson_states

LEARNER, BOTS = 4, (0, 1, 2, 3, 5, 6)


@pytest.fixture
def table():
    """In day 1's discussion."""
    table = Table("BBGH...", bots=BOTS, phase=Phase.CHOOSING, learn_as="human")
    for seat in range(7):
        table.do(seat, "ready")
    return table


def to_final_words(table, accused=5):
    table.do(LEARNER, "ready")
    table.ballots({seat: accused if seat != accused else 0 for seat in range(7)})


@pytest.mark.parametrize("role", ("bear", "guru", "healer", "human"))
def test_the_learner_gets_the_picked_role_and_the_rest_is_shuffled(role):
    casts = {GAME.start(Settings(learn_as=role), Seating(7, BOTS), Random(seed))[0].cast for seed in range(40)}
    assert {cast.roles[LEARNER] for cast in casts} == {role}
    assert {tuple(sorted(cast.roles)) for cast in casts} == {("bear", "bear", "guru", "healer", *["human"] * 3)}
    assert {seat for cast in casts for seat in BOTS if cast.roles[seat] == "bear"} == set(BOTS)
    assert all([cast.roles[seat] for seat in cast.shown] == ["bear"] for cast in casts)


@pytest.mark.parametrize(
    ("settings", "bots", "code"),
    [
        ({}, BOTS[1:], "lesson_for_one"),
        ({}, range(7), "lesson_for_one"),
        ({"guru": False}, BOTS, "bad_role"),
        ({"narrator": "person"}, BOTS, "lesson_narrated"),
    ],
)
def test_a_lesson_that_cannot_be_played_is_refused(settings, bots, code):
    with pytest.raises(Refusal) as refusal:
        GAME.start(Settings(learn_as="guru", **settings), Seating(7, tuple(bots)), Random(0))
    assert refusal.value.code == code


@pytest.mark.parametrize("role", ("bear", "guru", "healer", "human"))
def test_no_clock_ends_a_step_for_a_living_learner(role):
    for state in lesson_states(role, seed=1):
        step = GAME.step(state)
        assert NARRATOR not in step.awaited and (state.outcome or step.seconds or step.awaited)
        if step.seconds and 0 in state.living:
            timeout = GAME.apply(state, Command(TIMEOUT, state.step, SITE), Random(0))[0]
            assert (timeout.step, GAME.step(timeout).seconds) == (state.step, None)


@pytest.mark.parametrize("role", [key for key, role in ROLES.items() if role.is_house])
def test_a_lesson_in_a_house_role_adds_it_to_the_cast_and_reaches_its_end(role):
    states = list(islice(lesson_states(role, seed=1), 2000))
    assert (states[0].cast.roles[0], states[0].mix.roles) == (role, (role,))
    assert states[-1].outcome
    assert all(state.outcome or GAME.step(state).seconds or GAME.step(state).awaited for state in states)


@pytest.mark.parametrize(("cast", "role", "ranger"), [("BBGHR..", "ranger", LEARNER), ("BBGH.R.", "human", 5)])
def test_a_lesson_waits_for_the_dart_with_no_clock(cast, role, ranger):
    table = Table(cast, bots=BOTS, phase=Phase.CHOOSING, learn_as=role)
    for seat in range(7):
        table.do(seat, "ready")
    to_final_words(table, accused=ranger)
    table.do(LEARNER, "go_on")
    table.do(SITE, TIMEOUT)
    assert (table.phase, table.step.seconds, table.step.awaited) == (Phase.DART, None, (ranger,))
    table.apply(hard_bot(table.view(ranger), ranger, 0))
    assert table.phase is Phase.BEARS


def test_going_on_at_once_still_leaves_the_bots_their_time(table):
    to_final_words(table)
    assert table.refusal(0, "go_on") == "not_allowed"
    table.do(LEARNER, "go_on")
    assert (table.phase, table.do(LEARNER, "go_on")) == (Phase.FINAL_WORDS, [])
    table.do(SITE, TIMEOUT)
    assert table.phase is Phase.BEARS


def test_the_clock_runs_again_once_the_learner_is_out(table):
    to_final_words(table, accused=LEARNER)
    table.do(SITE, TIMEOUT)
    table.do(LEARNER, "go_on")
    assert (table.phase, table.step.seconds) == (Phase.BEARS, Settings().bears_seconds)


def test_a_bot_that_holds_the_learners_seat_is_not_waited_for(table):
    to_final_words(table)
    table.do(SITE, TIMEOUT)
    table.apply(GAME.on_seating(table.state, Seating(7, tuple(range(7)))))
    table.do(SITE, TIMEOUT)
    assert table.phase is Phase.BEARS


def test_nobody_can_go_on_in_an_ordinary_game():
    table = Table()
    table.day(out=5)
    assert table.refusal(4, "go_on") == "not_allowed"
