from random import Random

import pytest

from games.rules.bear_game.record import Phase
from games.rules.contract import NARRATOR, PUBLIC, SITE, TIMEOUT, Command, Seating
from tests.rules.bear_game.table import GAME, Table, kinds


@pytest.fixture
def casting():
    return Table("BBGH.", narrator="person", phase=Phase.CASTING)


def assign(table, **seats_by_role):
    for role, seats in seats_by_role.items():
        for seat in seats:
            table.do(NARRATOR, "assign", seat, option=role)


def with_any_luck(table, command):
    table.state, events = GAME.apply(table.state, command, Random(1))
    return events


def test_roles_picked_by_hand_are_hidden_until_confirmed_and_never_rated(casting):
    before = [casting.view(viewer) for viewer in (PUBLIC, *range(5))]
    assign(casting, bear=[3, 4], guru=[2, 0], healer=[1])
    casting.do(NARRATOR, "show_guru", seats=(4,))
    assert [casting.view(viewer) for viewer in (PUBLIC, *range(5))] == before
    assert GAME.roles(casting.state) == ()
    casting.do(NARRATOR, "confirm", draws=(1,))
    assert GAME.roles(casting.state) == ("guru", "healer", "human", "bear", "bear")
    assert casting.view(0).own.known_bears == (4,)
    casting.day(out=3)
    casting.night()
    casting.day(out=4)
    assert not GAME.result(casting.state).rateable


def test_a_wrong_cast_is_refused_with_the_reason(casting):
    assign(casting, bear=[0])
    assert casting.refusal(NARRATOR, "confirm") == "wrong_bear_count"
    assign(casting, bear=[1])
    assert casting.refusal(NARRATOR, "confirm") == "no_guru"
    assign(casting, guru=[2])
    assert casting.refusal(NARRATOR, "confirm") == "no_healer"
    assert casting.refusal(NARRATOR, "assign", 3, option="wolf") == "bad_role"
    assert casting.refusal(NARRATOR, "show_guru", seats=(2,)) == "not_a_bear"
    assert casting.refusal(NARRATOR, "show_guru", seats=(0, 1)) == "too_many_shown"


def test_a_shown_bear_who_is_recast_is_no_longer_shown(casting):
    assign(casting, bear=[0, 1])
    casting.do(NARRATOR, "show_guru", seats=(0,))
    assign(casting, human=[0], guru=[2], healer=[3], bear=[4])
    casting.do(NARRATOR, "confirm", draws=(2, 1))
    assert casting.view(2).own.known_bears == (4,)


def test_a_shuffle_replaces_the_draft_and_is_fit_for_rating(casting):
    assign(casting, bear=[0])
    with_any_luck(casting, Command("shuffle", 1, NARRATOR))
    draft = casting.view(NARRATOR).secrets
    with_any_luck(casting, Command("confirm", 2, NARRATOR))
    assert (casting.state.cast.roles, casting.state.cast.shown) == (draft.roles, draft.shown)
    assert not casting.state.cast.hand_picked


def test_confirming_a_blank_draft_shuffles(casting):
    with_any_luck(casting, Command("confirm", 1, NARRATOR))
    assert casting.state.cast.roles.count("bear") == 2


def test_with_timers_off_only_the_narrator_moves_the_game_on():
    table = Table("B...", narrator="person")
    assert (table.step.seconds, table.step.nudge_after, table.step.awaited) == (None, None, (NARRATOR,))
    assert table.refusal(SITE, TIMEOUT) == table.refusal(NARRATOR, "extend", value=200) == "no_timer"
    for seat in range(4):
        table.do(seat, "ready")
    assert kinds(table.do(NARRATOR, "prompt", 2)) == ["prompted"]
    table.do(NARRATOR, "call_vote")
    assert table.refusal(NARRATOR, "grant_words") == "no_leader"
    table.ballots({0: 3, 1: 3, 2: 3, 3: 0})
    assert table.phase is Phase.VOTE
    table.do(NARRATOR, "grant_words")
    assert table.state.accused == 3


def test_night_steps_have_a_minimum_length_even_for_a_dead_healer():
    table = Table(narrator="person")
    table.day(out=3)
    for seconds in (20, 10):
        number = table.step.number
        assert table.step.seconds == seconds
        assert table.refusal(NARRATOR, "advance") == "too_soon"
        assert table.do(SITE, TIMEOUT) == []
        assert (table.step.number, table.step.seconds, table.step.hushed) == (number, None, True)
        table.do(NARRATOR, "advance")
    assert table.view().day == 2


def test_extending_grows_the_step_once_for_each_request():
    table = Table(narrator="person", narrator_timers=True)
    number, extend_to = table.step.number, table.view(NARRATOR).extend_to
    for _ in range(2):
        table.do(NARRATOR, "extend", value=extend_to)
    assert (table.step.number, table.step.seconds, table.last("extended")) == (number, 150, {"seconds": 30})
    assert table.refusal(NARRATOR, "extend", value=10**30) == "out_of_range"
    table.end_step()
    assert table.step.seconds == 30


@pytest.mark.parametrize("chosen", [True, False])
def test_the_narrator_gives_the_third_night_bear_or_dawn_draws_it(chosen):
    table = Table("BBBG......", narrator="person", third_night=True)
    for out in (9, 8):
        table.day(out)
        assert table.refusal(NARRATOR, "give_bear", 1) == "wrong_phase"
        table.night()
    table.day(7)
    assert table.view(NARRATOR).secrets.third_night_choices == (1, 2)
    assert table.refusal(NARRATOR, "give_bear", 0) == "not_a_bear"
    if chosen:
        table.do(NARRATOR, "give_bear", 2)
    table.end_step(*(() if chosen else (2,)))
    assert table.view(3).own.known_bears == (0, 2)


def test_the_site_takes_over_a_vote_with_its_ballots_and_a_fresh_timer():
    table = Table(narrator="person", phase=Phase.VOTE)
    table.do(0, "vote", 5)
    number = table.step.number
    assert kinds(table.apply(GAME.on_seating(table.state, Seating(9)))) == ["site_took_over"]
    assert (table.step.number, table.step.seconds, len(table.view().poll.ballots)) == (number + 1, 30, 1)
    assert table.refusal(NARRATOR, "advance") == "not_allowed"
    assert GAME.on_seating(table.state, Seating(9, narrated=True)) is None


def test_the_site_shuffles_if_the_narrator_leaves_while_casting(casting):
    assign(casting, bear=[0])
    with_any_luck(casting, GAME.on_seating(casting.state, Seating(5)))
    assert (casting.phase, casting.step.seconds, casting.state.cast.hand_picked) == (Phase.CHOOSING, 30, False)
    assert casting.state.cast.roles.count("bear") == 2
