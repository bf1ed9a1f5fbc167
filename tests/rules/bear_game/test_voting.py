import pytest

from games.rules.bear_game.record import Phase
from games.rules.contract import SITE, TIMEOUT, Command, Refusal
from tests.rules.bear_game.table import Table, kinds


@pytest.fixture
def table():
    return Table(phase=Phase.VOTE)


@pytest.fixture
def speech(table):
    """Seat 8 gives final words, ahead of seat 7 by two votes to one."""
    table.ballots({0: 8, 1: 8, 2: 7})
    table.end_step()
    return table


def test_a_ballot_is_open_and_can_be_changed_but_not_withdrawn(table):
    table.ballots({0: 1, 2: 3})
    table.do(0, "vote", 4)
    assert table.do(0, "vote", 4) == []
    assert table.refusal(0, "vote", None) == "bad_target"
    assert table.refusal(0, "vote", 0) == "own_seat"
    assert [(ballot.seat, ballot.target) for ballot in table.view().poll.ballots] == [(2, 3), (0, 4)]
    assert table.last("voted")["previous"] == 1
    assert (table.step.awaited, table.step.counts_misses) == ((1, 3, 4, 5, 6, 7, 8), True)


def test_simultaneous_ballots_all_count_and_the_vote_closes_once(table):
    step = table.state.step
    for seat in range(9):
        table.apply(Command("vote", step, seat, 7 if seat == 8 else 8))
    assert table.last("final_words") == {"seat": 8, "speech": 1, "tally": [[8, 8], [7, 1]]}
    with pytest.raises(Refusal, match="Too late"):
        table.apply(Command(TIMEOUT, step, SITE))


def test_the_leader_is_out_after_final_words_with_their_role_unrevealed(speech):
    assert not speech.step.counts_misses
    assert kinds(speech.end_step()) == ["voted_out", "night_began"]
    assert speech.last("voted_out") == {"seat": 8, "tally": [[8, 2], [7, 1]]}
    assert 8 not in speech.view().living
    assert len(speech.view().days[0].polls[0].ballots) == 3


def test_a_tie_gets_a_runoff_among_the_tied(table):
    table.ballots({0: 7, 1: 7, 2: 8, 3: 8, 4: 6})
    table.end_step()
    assert (table.phase, table.view().poll.candidates, table.view().poll.ballots) == (Phase.RUNOFF, (7, 8), ())
    assert table.refusal(4, "vote", 6) == "not_in_runoff"
    table.do(4, "vote", 8)
    table.end_step()
    assert table.state.accused == 8


@pytest.mark.parametrize("face", range(1, 6))
def test_an_empty_five_way_runoff_goes_to_lot_and_then_to_final_words(table, face):
    table.ballots({0: 4, 1: 5, 2: 6, 3: 7, 4: 8})
    table.end_step()
    assert kinds(table.end_step(face)) == ["lot_drawn", "final_words"]
    table.end_step()
    assert set(range(9)) - set(table.state.living) == {3 + face}


def test_a_tied_runoff_is_drawn_among_its_leaders(table):
    table.ballots({0: 6, 1: 7, 2: 8})
    table.end_step()
    table.ballots({0: 7, 1: 8})
    table.end_step(2)
    assert table.last("lot_drawn") == {"among": [7, 8], "seat": 8}
    table.end_step()
    assert table.last("voted_out")["seat"] == 8


def test_a_new_leader_speaks_too_and_then_the_count_stands(speech):
    speech.do(0, "vote", 7)
    speech.end_step()
    assert speech.last("final_words") == {"seat": 7, "speech": 2, "tally": [[7, 2], [8, 1]]}
    speech.ballots({0: 6, 2: 6})
    speech.end_step()
    assert (speech.phase, speech.last("voted_out")["seat"]) == (Phase.BEARS, 6)


def test_a_tie_after_a_speech_puts_its_speaker_out(speech):
    speech.do(3, "vote", 7)
    speech.end_step()
    assert speech.last("voted_out")["seat"] == 8


def test_a_tie_without_the_speaker_goes_to_lot(speech):
    speech.do(0, "vote", 6)
    speech.ballots({3: 6, 4: 7})
    speech.end_step(2)
    assert speech.last("lot_drawn") == {"among": [6, 7], "seat": 7}
    assert speech.last("voted_out")["seat"] == 7


def test_an_empty_vote_is_called_once_more_and_then_nobody_is_out(table):
    table.end_step()
    assert (table.phase, table.last("vote_called")["again"]) == (Phase.VOTE, True)
    assert kinds(table.end_step()) == ["nobody_out", "night_began"]
    assert len(table.state.living) == 9
