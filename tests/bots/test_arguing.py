"""What a person types to bots, from the line to the words that come back."""

from collections import Counter
from random import Random

import pytest
from django.utils.html import strip_tags

from games.bots.bear_game import easy_bot, hard_bot
from games.bots.bear_game.manners import BLUNT, CAREFUL, manner_of
from games.hearing.bear_game import hear
from games.presenters.bear_game import narration
from games.rules.bear_game.record import Phase
from games.snapshots.types import Seat
from tests.rules.bear_game.table import GAME, Table

NAMES = ("Ann", "Hopper", "Origami", "Muffin", "Comet", "Jelly", "Bo", "Pickle", "Waffle", "Zed")
SEATS = [Seat(number, name, "", "") for number, name in enumerate(NAMES)]
ANN, HOPPER, ORIGAMI, MUFFIN, COMET, JELLY, BO = range(7)


def among_bots(cast, **settings):
    return Table(cast, bots=tuple(range(1, len(cast))), **settings)


def types(table, line, seat=ANN):
    understood = [each.understood for each in hear(line, seat, NAMES[: table.state.mix.players])]
    for command in GAME.on_hearing(table.state, seat, understood):
        table.apply(command)


def bots_act(table, seed=0, bot=hard_bot):
    """Their events, until none has more to do in this step."""
    step, events, rng = table.state.step, [], Random(seed)
    while table.state.step == step:
        seats = [seat for seat in GAME.may_act(table.state) if seat in table.state.bots]
        commands = (bot(table.view(seat), seat, 100 * seed + seat) for seat in rng.sample(seats, len(seats)))
        if (command := next(filter(None, commands), None)) is None:
            break
        table.state, more = GAME.apply(table.state, command, rng)
        events += more
    return events


def answers(table, line, seed=0):
    types(table, line)
    return [event for event in bots_act(table, seed) if event.kind == "answered"]


def words(event):
    return strip_tags(narration.lines(event, SEATS, 0)[0].html)


def play_day(table, seed, bot):
    events = []
    while table.phase not in (Phase.BEARS, Phase.DART, Phase.OVER):
        step = table.state.step
        events += bots_act(table, seed, bot)
        if table.state.step == step:
            table.state, more = GAME.apply(table.state, table.timeout(), Random(seed))
            events += more
    return events


@pytest.mark.parametrize("bot", [easy_bot, hard_bot])
@pytest.mark.parametrize(
    ("cast", "line"),
    [("H.BG.", "I'm the healer"), ("K.BG.BH", "soy el rastreador"), ("R.BG.BH", "ranger here")],
)
def test_a_lone_claim_gets_a_reaction_and_is_mostly_believed(cast, line, bot):
    out, believed = 0, 0
    for seed in range(20):
        table = among_bots(cast)
        types(table, line)
        about_her = [e.data for e in play_day(table, seed, bot) if e.kind == "said" and e.data["target"] == ANN]
        assert about_her
        believed += about_her[0]["reason"] == "true_claim"
        out += table.state.days[0].voted_out == ANN
    assert believed >= 16 and out <= 2


@pytest.mark.parametrize("line", ["I'm the guru", "I'm the guru and Comet is a bear", "Bo is my twin", "I'm the elder"])
@pytest.mark.parametrize("phase", [Phase.DISCUSSION, Phase.VOTE])
def test_so_does_every_other_claim(line, phase):
    for seed in range(5):
        table = among_bots(".BBGHTTE.", phase=phase)
        types(table, line)
        talk = [e.data for e in bots_act(table, seed) if e.kind in ("said", "asked")]
        assert {ANN, COMET} & {said["target"] for said in talk}


@pytest.mark.parametrize("seed", range(5))
def test_why_is_answered_about_the_player_that_it_names(seed):
    table = among_bots("..BGHB.")
    table.do(HOPPER, "accuse", ORIGAMI, option="hunch")
    table.do(HOPPER, "accuse", JELLY, option="hunch")
    (answer,) = answers(table, "Hopper why did you accuse Origami?", seed)
    assert (answer.data["seat"], answer.data["saying"], answer.data["target"]) == (HOPPER, "accuse", ORIGAMI)
    assert "Origami" in words(answer) and "Jelly" not in words(answer)


def test_why_is_answered_of_someone_who_is_out_and_of_the_bot_itself():
    table = among_bots("..BGHB...")
    table.day(out=BO)
    table.night()
    assert answers(table, "Hopper why did you vote for Bo?")[0].data["target"] == BO
    table.do(ANN, "ask", COMET, option="opinion", value=COMET)
    assert next(e for e in bots_act(table) if e.kind == "answered").data["target"] == COMET


def voted_yesterday(**settings):
    table = among_bots("..BGHB...", phase=Phase.VOTE, **settings)
    table.ballots({MUFFIN: COMET, HOPPER: BO, JELLY: BO})
    table.do(MUFFIN, "vote", JELLY)
    table.skip_to(Phase.DISCUSSION)
    return table


def test_a_bot_tells_the_ballot_that_is_in_the_record():
    (answer,) = answers(voted_yesterday(), "who did you vote yesterday, Muffin?")
    assert "day 1" in words(answer) and "Jelly" in words(answer)
    (answer,) = answers(voted_yesterday(), "who did you vote yesterday, Comet?")
    assert answer.data["target"] is None and "ballot" in words(answer)


def test_but_not_a_secret_one():
    (answer,) = answers(voted_yesterday(secret_ballots=True), "who did you vote yesterday, Muffin?")
    assert answer.data["target"] is None and "Jelly" not in words(answer)


@pytest.mark.parametrize(
    ("line", "topic", "count"),
    [
        ("Comet what do you think about Jelly?", "opinion", 1),
        ("who do you suspect?", "suspect", 2),
        ("everyone claim your role", "role", 6),
        ("Comet, how many pancakes fit in a tent?", "unclear", 1),
        ("how many pancakes fit in a tent?", "unclear", 1),
    ],
)
def test_a_question_is_never_met_with_silence(line, topic, count):
    given = answers(among_bots("..BGHB."), line)
    assert [answer.data["topic"] for answer in given] == [topic] * count
    assert all(words(answer) for answer in given)
    assert topic != "opinion" or (given[0].data["seat"], given[0].data["target"]) == (COMET, JELLY)


def test_a_call_for_roles_reaches_every_bot_and_counts_as_one_question():
    table = Table("..BGHB" + "." * 14, bots=tuple(range(1, 20)))
    assert len(answers(table, "everyone claim your role")) == 19
    assert len(answers(table, "who do you suspect?")) == 2


def test_questions_left_over_from_the_discussion_keep_no_bot_from_voting():
    table = among_bots("..BGHB.")
    types(table, "everyone claim your role")
    table.skip_to(Phase.VOTE)
    kinds = [event.kind for event in bots_act(table)]
    assert kinds[: kinds.index("answered")].count("voted") >= 6


def test_bots_keep_out_of_a_question_that_may_be_for_another_person():
    assert answers(Table("..BGHB.", bots=(2, 3, 4, 5, 6)), "how many pancakes fit in a tent?") == []


def test_a_finding_is_reasoned_from():
    table = among_bots("K.BGH.B..")
    table.day(out=8)
    table.night(attack=7)
    types(table, "I followed Bo and he left")
    table.skip_to(Phase.VOTE)
    ballot = hard_bot(table.view(HOPPER), HOPPER, 0)
    commands = [ballot, *(hard_bot(table.view(JELLY), JELLY, seed) for seed in range(5))]
    assert {(each.target, each.option, each.value) for each in commands} == {(BO, "reported_by", ANN)}


def test_a_bare_claim_in_final_words_moves_bots_by_their_manner_and_each_says_why():
    moved, together = Counter(), 0
    for seed in range(20):
        table = among_bots("B...G..B.H", phase=Phase.VOTE)
        table.ballots(dict.fromkeys((1, 2, 3, 5, 6), ANN))
        table.end_step()
        types(table, "I'm the healer")
        changes = []
        for seat in (1, 2, 3, 5, 6):
            if command := hard_bot(table.view(seat), seat, seed):
                changes += table.apply(command)
        assert all(change.data["reason"] not in (None, "hunch") for change in changes)
        moved.update(manner_of(change.data["seat"]) for change in changes)
        together += len(changes) == 5
    assert (moved[BLUNT], moved[CAREFUL], together) == (0, 20, 0)
