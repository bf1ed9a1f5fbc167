from collections import Counter
from functools import cache
from random import Random

import pytest

from games.bots.bear_game import easy_bot, hard_bot, random_bot
from games.bots.bear_game.beliefs import suspicion
from games.bots.playout import play_out
from games.rules.bear_game.record import Phase
from games.rules.bear_game.settings import Settings
from games.rules.contract import Seating
from tests.rules.bear_game.table import GAME, Table

SEEDS = range(40)


def beliefs(table, seat, reads_votes=True):
    return suspicion(table.state.mix, table.state.days, seat, reads_votes)


def moves(table, seat, bot=hard_bot):
    """What the seat's bot would do next, over many matches' seeds."""
    commands = [bot(table.view(seat), seat, seed) for seed in SEEDS]
    return Counter(command and (command.kind, command.target) for command in commands)


def settle(table, seats, seed=0):
    """Let these seats' bots act until none has anything more to do in this step."""
    step, commands = table.state.step, []
    while table.state.step == step:
        command = next(filter(None, (hard_bot(table.view(seat), seat, seed) for seat in seats)), None)
        if command is None:
            break
        commands.append(command)
        table.apply(command)
    return commands


def play(humans, bears, seed, players=9, bears_in_play=2, **settings):
    rng = Random(seed)
    state, _events = GAME.start(Settings(bears=bears_in_play, **settings), Seating(players, tuple(range(players))), rng)
    bots = {seat: bears if role == "bear" else humans for seat, role in enumerate(GAME.roles(state))}
    return list(play_out(GAME, state, bots, lambda seat: seed, lambda step: rng))


@cache
def endings(humans, bears):
    return [play(humans, bears, seed)[-1][1] for seed in range(100)]


def human_wins(humans, bears):
    return sum(state.outcome == "humans" for state in endings(humans, bears))


def test_with_no_evidence_everyone_else_is_equally_suspect():
    assert beliefs(Table(), 4) == pytest.approx([0.25] * 4 + [0] + [0.25] * 4, abs=1e-4)


def test_a_victim_was_human_and_a_game_that_goes_on_still_has_its_bear():
    table = Table("B......")
    table.day(out=6)
    table.night(attack=5)
    assert beliefs(table, 1) == pytest.approx([0.25, 0, 0.25, 0.25, 0.25, 0, 0], abs=1e-4)


def test_a_status_report_says_how_many_of_those_voted_off_were_bears():
    table = Table("BB.........")
    for out in (0, 9, 10):
        table.day(out)
        table.night()
    assert sum(beliefs(table, 2)[seat] for seat in (0, 9, 10)) == pytest.approx(1, abs=1e-3)


def test_a_guru_is_believed_until_contradicted_and_proved_by_being_eaten():
    table = Table()
    table.do(2, "claim_guru", 0)
    assert beliefs(table, 5)[0] > 0.6
    table.do(0, "claim_guru", 2)
    assert beliefs(table, 5)[0] == pytest.approx(beliefs(table, 5)[2])
    table.day(out=8)
    table.night(attack=2)
    assert beliefs(table, 5)[0] > 0.95


def test_only_the_hard_bot_notices_who_voted_against_a_likely_bear():
    table = Table(phase=Phase.VOTE)
    table.do(2, "claim_guru", 0)
    table.do(6, "vote", 0)
    assert beliefs(table, 5)[6] < 0.8 * beliefs(table, 5)[7]
    assert beliefs(table, 5, reads_votes=False)[6] == pytest.approx(beliefs(table, 5, reads_votes=False)[7])


def test_bots_follow_a_lone_guru_and_say_so():
    table = Table()
    table.do(2, "claim_guru", 0)
    table.skip_to(Phase.VOTE)
    ballots = {(each.kind, each.target, each.option, each.value) for each in settle(table, (4, 5, 6))}
    assert ballots == {("accuse", 0, "named_by", 2), ("vote", 0, "named_by", 2)}


@pytest.mark.parametrize("bot", [easy_bot, hard_bot])
def test_an_accused_bot_answers(bot):
    table = Table("BB.......")
    table.do(8, "accuse", 0)
    table.do(8, "accuse", 5)
    assert moves(table, 0, bot) == {("defend", 0): len(SEEDS)}
    assert moves(table, 5, bot) == {("defend", 5): len(SEEDS)}


@pytest.mark.parametrize("seed", range(10))
def test_some_bot_takes_a_side_on_a_persons_accusation(seed):
    table = Table("BB.....")
    table.do(6, "accuse", 3)
    assert any(each.target == 3 for each in settle(table, (0, 1, 2, 4, 5), seed))


def test_a_named_bear_usually_poses_as_the_guru_and_the_real_guru_always_answers():
    table = Table()
    table.do(2, "claim_guru", 0)
    answers = moves(table, 0)
    assert len(SEEDS) / 2 < sum(count for (kind, _), count in answers.items() if kind == "claim_guru") < len(SEEDS)
    assert ("claim_guru", 1) not in answers

    table = Table()
    table.do(1, "claim_guru", 5)
    assert moves(table, 2) == {("claim_guru", 0): len(SEEDS)}


def test_the_guru_does_not_always_come_out_on_the_first_day():
    assert 0 < moves(Table(), 2)["claim_guru", 0] < len(SEEDS) / 2


def test_the_healer_claims_when_about_to_go_and_voters_relent():
    table = Table(phase=Phase.VOTE)
    table.ballots({4: 3, 7: 3, 6: 8})
    table.end_step()
    assert settle(table, (4, 7)) == []
    assert settle(table, (3,))[0].kind == "claim_healer"
    settle(table, (7,))
    assert [ballot.seat for ballot in table.view().poll.ballots if ballot.target == 3] == [4]


def test_the_healer_protects_themselves_at_first_and_then_often_a_believed_guru():
    assert moves(Table(phase=Phase.HEALER), 3) == {("protect", 3): len(SEEDS)}
    table = Table()
    table.do(2, "claim_guru", 0)
    table.skip_to(Phase.HEALER)
    assert moves(table, 3)["protect", 2] > len(SEEDS) / 3


def test_bear_bots_follow_a_person_who_points():
    table = Table("BBBG.....", phase=Phase.BEARS)
    settle(table, (1, 2))
    table.do(0, "point", None)
    settle(table, (1, 2))
    assert [tap.target for tap in table.view(0).own.pointing] == [None] * 3


def test_with_a_tracker_about_a_bear_mostly_hides_and_the_spirit_bear_always_points():
    def follows(cast):
        table = Table(cast, phase=Phase.BEARS)
        table.do(0, "point", 6)
        return moves(table, 1)["point", 6] / len(SEEDS)

    assert follows("BBGHK....") < 0.3
    assert follows("BSGHK....") == follows("BBGH.....") == 1


def test_bears_sometimes_skip_a_kill_and_claim_to_have_saved_themselves():
    table = Table("BBGH........")
    for out, attack in ((3, 11), (10, 9)):
        table.day(out)
        table.night(attack)
    table.day(out=8)
    table.night()
    assert moves(table, 0)["claim_healer", 0] > len(SEEDS) / 2
    assert any(night.pointing and night.attacked is None for end in endings(hard_bot, hard_bot) for night in end.nights)


def test_the_random_bot_says_nothing_never_changes_a_ballot_and_always_attacks():
    log = play(random_bot, random_bot, seed=1)
    events = [event for _command, _state, events in log for event in events]
    assert {command.kind for command, _state, _events in log} == {"ready", "vote", "point", "protect", "timeout"}
    assert {event.data["previous"] for event in events if event.kind == "voted"} == {None}
    assert None not in {event.data["target"] for event in events if event.kind == "attacked"}


def test_bears_talk_like_humans_and_every_ballot_has_a_reason():
    seats, remarks, claimants = Counter(), Counter(), Counter()
    for state in endings(hard_bot, hard_bot):
        roles = state.cast.roles
        seats.update(roles)
        remarks.update(roles[said.seat] for said in state.days[0].statements if said.kind == "accuse")
        claimants.update((said.kind, roles[said.seat]) for day in state.days for said in day.statements)
        assert all(ballot.reason for day in state.days for poll in day.polls for ballot in poll.ballots)
    rate = {role: remarks[role] / seats[role] for role in seats}
    assert rate["bear"] == pytest.approx(rate["human"], rel=0.3)
    for claim, holder in (("claim_guru", "guru"), ("claim_healer", "healer")):
        assert 1 / 3 < claimants[claim, "bear"] / claimants[claim, holder] < 3


def test_thinking_pays_on_both_sides():
    assert human_wins(hard_bot, random_bot) >= human_wins(random_bot, random_bot) + 20
    assert human_wins(hard_bot, hard_bot) <= human_wins(hard_bot, random_bot) - 10
    assert human_wins(easy_bot, hard_bot) < human_wins(hard_bot, hard_bot)


def test_bots_cope_with_the_most_bears_and_do_only_a_little_in_each_step():
    log = play(hard_bot, hard_bot, 0, players=24, bears_in_play=11, guru_knows=8, third_night=True)
    in_a_step = Counter((command.step, command.actor) for command, _state, _events in log)
    assert max(in_a_step.values()) <= 7
