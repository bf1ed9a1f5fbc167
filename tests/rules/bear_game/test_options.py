"""Roles shown, and secret ballots."""

import pytest

from games.rules.bear_game.guesses import BearGuesses
from games.rules.bear_game.record import Ballot, Phase, cards_shown
from games.rules.contract import NARRATOR, PUBLIC
from games.rules.guessing import Guess
from tests.rules.bear_game.table import Table, kinds


@pytest.mark.parametrize("roles_shown", [False, True])
def test_whoever_is_out_shows_their_card_only_with_the_option(roles_shown):
    table = Table("BBJR.P....", roles_shown=roles_shown)
    table.day(2)
    table.night(5)
    table.day(3)
    table.do(3, "dart", 1)
    told = [event.data.get("card") for event in table.events if event.kind in ("voted_out", "morning", "dart")]
    cards = {2: "prankster", 5: "poacher", 3: "ranger", 1: "bear"}
    assert told == (list(cards.values()) if roles_shown else [None, None, "ranger", None])
    assert cards_shown(table.view().days) == (cards if roles_shown else {3: "ranger"})


def test_a_role_that_all_know_to_be_out_is_not_called_and_then_nor_is_the_step():
    table = Table("BHKY.....", roles_shown=True)
    table.day(2)
    assert table.view().called == ("beekeeper", "healer")
    table.night_of({0: 3})
    assert table.last("healer_called") == {"roles": ["beekeeper", "healer"]}
    table.day(1)
    table.do(0, "point", 4)
    assert kinds(table.end_step()) == ["attacked", "morning", "day_began"]
    assert table.last("morning")["killed"] == 4


def test_a_shown_card_cannot_be_guessed_and_earns_no_more_from_the_next_day():
    def play(**settings):
        table = Table("BB.......", **settings)
        for out in (8, 0, 7):
            table.day(out)
            table.night()
        (question,) = BearGuesses().questions(table.state, PUBLIC)
        table.day(1)
        (verdict,) = BearGuesses().verdicts(table.state, PUBLIC, [Guess(topic="bears", round=1, picks=(0, 1))], None)
        return question.options, verdict.points

    assert play() == (tuple(range(9)), 4 + 4)
    assert play(roles_shown=True) == ((1, 2, 3, 4, 5, 6), 2 + 4)


def test_a_ghost_gets_nothing_for_guessing_the_bears_that_the_poacher_knew():
    table = Table("BPJ...")
    table.day(2)
    table.night(1)
    table.day(0)
    guesses = [Guess(topic="bears", round=2, picks=(0,))]
    assert [BearGuesses().verdicts(table.state, seat, guesses, None)[0].points for seat in (1, 2)] == [0, 1]


@pytest.fixture
def table():
    return Table(secret_ballots=True, phase=Phase.VOTE)


def test_an_open_poll_shows_only_how_many_voted_and_ones_own_ballot(table):
    table.ballots({0: 5, 1: 5, 4: 0})
    assert all(event.secret for event in table.events if event.kind == "voted")
    for viewer, ballots in ((PUBLIC, ()), (5, ()), (4, (Ballot(4, 0),))):
        view = table.view(viewer)
        assert (view.voted, view.poll.ballots, view.poll.tally) == (3, ballots, [])
        assert (view.days[0].polls[0].ballots, view.days[0].polls[0].tally) == ((), [])
    assert table.view(NARRATOR).poll.tally == [(5, 2), (0, 1)]


def test_the_counts_come_when_a_poll_closes_and_stand_still_through_final_words(table):
    table.ballots({0: 5, 1: 5, 4: 0})
    assert table.end_step()[0].data == {"seat": 5, "speech": 1, "tally": [[5, 2], [0, 1]]}
    before = table.view()
    table.ballots({1: 0})
    assert (table.view(), before.poll.tally) == (before, [(5, 2), (0, 1)])
    assert (table.view(1).own.earlier_ballot, table.view(1).poll.ballots) == (5, (Ballot(1, 0),))
    assert table.end_step()[0].data == {"seat": 0, "speech": 2, "tally": [[0, 2], [5, 1]]}
    table.end_step()
    polls = table.view(4).days[0].polls
    assert [poll.tally for poll in polls] == [[(5, 2), (0, 1)], [(0, 2), (5, 1)], [(0, 2), (5, 1)]]
    assert not any(poll.ballots for poll in polls)


def test_a_runoff_starts_from_nothing(table):
    table.ballots({0: 5, 4: 0})
    table.end_step()
    table.ballots({1: 5})
    assert [poll.tally for poll in table.view().days[0].polls] == [[(0, 1), (5, 1)], []]


def test_the_counts_have_the_elders_weight():
    table = Table("EB...", secret_ballots=True)
    table.do(0, "show_card")
    table.day(1)
    assert table.last("voted_out")["tally"] == [[1, 2]]


@pytest.mark.parametrize("ghosts_see_all", [True, False])
def test_who_voted_for_whom_is_for_ghosts_who_see_all_and_for_everyone_at_the_end(ghosts_see_all):
    table = Table("B....", secret_ballots=True, ghosts_see_all=ghosts_see_all)
    table.day(4)
    assert table.view(4).days[0].polls[0].ballots == (Ballot(0, 4),) * ghosts_see_all
    table.night()
    table.day(0)
    assert table.view().days[0].polls[0].ballots == (Ballot(0, 4),)


@pytest.mark.parametrize("topic", ["ballot", "yesterday"])
def test_no_question_draws_out_a_secret_ballot(table, topic):
    table.day(8)
    table.night()
    table.do(4, "ask", 0, option=topic)
    answer = table.do(0, f"answer_{topic}")[0].data
    assert (answer["saying"], answer["target"]) == ("secret", None)
