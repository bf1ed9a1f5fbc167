"""The roles that have no night move, and the claims to every role."""

import pytest

from games.rules.bear_game.payouts import Payouts
from games.rules.bear_game.record import Phase, Statement, cards_shown
from games.rules.contract import SITE, Understood
from tests.rules.bear_game.table import GAME, Table, kinds

ELDER = 0


def shown_elder(cast="EBBGH....", **settings):
    table = Table(cast, **settings)
    table.do(ELDER, "show_card")
    return table


def winners(table):
    """The result and the honey must agree on them."""
    won = [standing.seat for standing in GAME.result(table.state).standings if standing.won]
    paid = {seat: GAME.payout(table.state, seat, Payouts(1, 2)) for seat in range(table.state.mix.players)}
    assert paid == {seat: 2 if seat in won else 1 for seat in paid}
    return won


def test_the_twins_know_each_other_even_when_one_is_out():
    table = Table("TB.T..", ghosts_see_all=False)
    table.day(3)
    assert [table.view(seat).own.known_humans for seat in range(6)] == [(3,), (), (), (0,), (), ()]
    assert 0 in table.state.living


def test_the_elder_shows_their_card_once_and_only_in_a_discussion():
    table = Table("EBBGH....", phase=Phase.CHOOSING)
    assert table.refusal(ELDER, "show_card") == "wrong_phase"
    table.end_step()
    assert [seat for seat in range(9) if "show_card" in table.view(seat).actions] == [ELDER]
    assert table.refusal(1, "show_card") == "not_your_role"
    (event,) = table.do(ELDER, "show_card")
    assert (event.data, event.secret) == ({"seat": ELDER, "card": "elder"}, False)
    table.day()
    table.night()
    assert cards_shown(table.view().days) == {ELDER: "elder"}
    assert (table.view(ELDER).own.commands, table.do(ELDER, "show_card")) == ((), [])
    table.end_step()
    assert table.refusal(ELDER, "show_card") == "wrong_phase"


@pytest.mark.parametrize(("start", "then"), [(Table, Phase.RUNOFF), (shown_elder, Phase.FINAL_WORDS)])
def test_only_a_shown_elders_ballot_counts_twice(start, then):
    table = start("EBBGH....")
    table.end_step()
    table.ballots({ELDER: 1, 1: 5})
    table.end_step()
    assert table.phase is then


def test_it_counts_twice_in_a_runoff_and_in_final_words_on_later_days_too():
    table = shown_elder()
    table.day()
    table.night()
    table.end_step()
    table.ballots({ELDER: 1, 1: 5, 2: 5})
    assert table.end_step()[0].data == {"candidates": [1, 5], "tally": [[1, 2], [5, 2]]}
    table.ballots({ELDER: 1, 1: 5})
    assert table.end_step()[0].data == {"seat": 1, "speech": 1, "tally": [[1, 2], [5, 1]]}
    table.ballots({ELDER: 6})
    assert table.end_step()[0].data == {"seat": 6, "speech": 2, "tally": [[6, 2], [5, 1]]}
    assert table.end_step()[0].data["seat"] == 6


def test_the_vote_still_waits_for_everyone():
    table = shown_elder("EB..")
    table.end_step()
    table.ballots({ELDER: 1, 1: 2, 2: 1})
    assert (table.phase, table.step.awaited, table.view().voted) == (Phase.VOTE, (3,), 3)


@pytest.mark.parametrize(
    ("start", "morning"), [(Table, {"killed": None}), (shown_elder, {"killed": 0, "card": "elder"})]
)
def test_the_healer_saves_the_elder_only_until_the_card_is_shown(start, morning):
    table = start("EBBGH....")
    table.day()
    table.night(ELDER, protect=ELDER)
    assert table.last("morning") == {"night": 1, **morning}


def test_the_poacher_knows_every_bear_but_is_no_part_of_the_pack():
    table = Table("PBS....")
    table.day()
    assert table.view(0).own.known_bears == table.view(1).own.known_bears == (1, 2)
    assert table.refusal(0, "point", 3) == "not_your_role"
    table.do(1, "point", 0)
    assert table.view(0).own.pointing == ()
    assert table.night()[0].kind == "attacked"
    assert table.last("morning")["killed"] == 0


@pytest.mark.parametrize(
    ("out", "killed", "won"), [(2, 3, [0, 1]), (0, 2, [0, 1]), (1, None, [2, 3])], ids=["last human", "out", "lost"]
)
def test_the_poacher_counts_as_a_human_and_wins_with_the_bears(out, killed, won):
    table = Table("PB..")
    table.day(out)
    if killed:
        table.night(killed)
    assert winners(table) == won
    assert "also_won" not in table.last("game_over")
    assert next(each.side for each in GAME.result(table.state).standings if each.seat == 0) == "bears"


def test_the_status_report_goes_by_what_each_counts_as():
    table = Table("BSPJTT...")
    for out in (8, 7, 6):
        table.day(out)
        table.night()
    assert table.last("status_report") == {"bears": 2, "humans": 4}


def test_the_spirit_bear_must_go_too_and_wins_as_a_bear():
    table = Table("BS...")
    table.day(0)
    table.night_of({1: 2})
    table.day(3)
    assert (table.state.outcome, winners(table)) == ("bears", [0, 1])


def humans_win(table):
    table.night()
    table.day(1)


def bears_win(table):
    table.night(2)
    table.day(3)


def draw(table):
    for _ in range(3):
        table.night()
        table.day()
    table.night()


@pytest.mark.parametrize(("ending", "won"), [(humans_win, [0, 2, 3, 4]), (bears_win, [0, 1]), (draw, [0])])
def test_a_prankster_who_is_voted_out_wins_however_the_game_ends(ending, won):
    table = Table("JB...")
    assert kinds(table.day(0)) == ["voted_out", "night_began"]
    ending(table)
    assert winners(table) == won
    assert table.last("game_over")["also_won"] == [0]
    assert table.view().secrets.lone_winners == (0,)
    assert all((standing.rank == 1) == standing.won for standing in GAME.result(table.state).standings)


def test_a_prankster_whose_going_ends_the_game_wins_too():
    table = Table("JBB..")
    table.day(3)
    table.night()
    table.day(0)
    assert winners(table) == [0, 1, 2]


@pytest.mark.parametrize("fate", ["lives", "killed", "darted"])
def test_any_other_prankster_loses(fate):
    table = Table("JBR...")
    table.day(2)
    table.do(2, "dart", 0 if fate == "darted" else None)
    table.night(0 if fate == "killed" else None)
    table.day(1)
    assert winners(table) == [2, 3, 4, 5]
    assert "also_won" not in table.last("game_over")


def test_anyone_may_claim_a_role_of_the_cast_with_what_that_role_could_know():
    table = Table("BKYTTE..")
    table.do(0, "claim_tracker", 1, option="left")
    table.do(0, "claim_tracker", 2, option="junk")
    table.do(0, "claim_twins", 6, option="left")
    table.do(0, "claim_elder", 6)
    assert [(said.role, said.target, said.finding) for said in table.state.today.statements] == [
        ("tracker", 1, "left"),
        ("tracker", 2, None),
        ("twins", 6, None),
        ("elder", None, None),
    ]
    assert table.refusal(0, "claim_beekeeper", 0) == "own_seat"
    assert {table.refusal(0, kind) for kind in ("claim_ranger", "claim_bear", "claim_junk")} == {"bad_role"}


def test_a_typed_finding_is_heard_and_can_be_taken_back():
    table = Table("BK...")
    (command,) = GAME.on_hearing(table.state, 2, [Understood("claim_tracker", 0, finding="stayed")])
    table.apply(command)
    assert table.state.today.statements == (Statement(table.state.step, 2, "claim_tracker", 0, finding="stayed"),)
    table.do(2, "take_back", value=1)
    assert table.state.today.statements == ()


@pytest.mark.parametrize("saying", ["claim_", "claim_ranger", "claim_bear:left"])
def test_a_record_that_hears_a_claim_to_no_role_of_the_cast_is_refused(saying):
    assert Table("BK...").refusal(SITE, "heard", 2, value=1, option=saying, seats=(0,)) == "bad_role"
