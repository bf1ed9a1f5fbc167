import pytest

from games.rules.bear_game.record import Phase
from games.rules.bear_game.talk import STATEMENTS_PER_STEP
from games.rules.contract import NARRATOR, NUDGE, PUBLIC, SITE, Channel, Seating, Voice
from tests.rules.bear_game.table import GAME, Table, kinds


def test_discussion_ends_when_over_half_the_living_people_are_ready():
    table = Table(bots=(4, 5, 6, 7, 8))
    for seat in (0, 1, 1, 4, 5, 6, 7, 8):
        table.do(seat, "ready")
    assert table.phase is Phase.DISCUSSION
    table.do(2, "ready")
    assert table.phase is Phase.VOTE


def test_with_no_person_alive_the_discussion_waits_for_every_bot():
    table = Table("B...", bots=(0, 1, 2, 3))
    for seat in range(3):
        table.do(seat, "ready")
    assert table.phase is Phase.DISCUSSION
    assert kinds(table.do(3, "ready")) == ["vote_called"]


def test_a_leaver_no_longer_holds_up_the_discussion():
    table = Table("B...")
    table.do(0, "ready")
    table.do(1, "ready")
    assert GAME.on_seating(table.state, Seating(4)) is None
    table.apply(GAME.on_seating(table.state, Seating(4, bots=(3,))))
    assert table.phase is Phase.VOTE


def test_the_vote_is_called_with_the_names_that_came_up():
    table = Table()
    table.apply(GAME.on_talk(table.state, 4, (7, 4)))
    assert GAME.on_talk(table.state, 4, (7,)) is None
    table.do(5, "accuse", 1)
    table.do(6, "defend", 6)
    table.end_step()
    assert table.last("vote_called") == {"named": [7, 1], "again": False}
    assert GAME.on_talk(table.state, 4, (2,)) is None


def test_only_a_silent_table_is_prompted_and_never_twice_about_one_player():
    table, prompts = Table(), []
    table.do(0, "accuse", 1)
    assert table.step.nudge_after == 20
    assert table.do(SITE, NUDGE) == []
    for _ in range(4):  # more than the clock would send
        prompts += [event.data["seat"] for event in table.do(SITE, NUDGE)]
    assert len(prompts) == len(set(prompts) - {0, 1}) == 4
    assert table.refusal(SITE, NUDGE) == "no_timer"


def test_prompts_can_be_turned_off():
    assert Table(prompts=False).step.nudge_after is None


def test_anyone_may_lie_and_a_repeat_has_no_effect():
    table = Table()
    for _ in range(2):
        table.do(0, "claim_guru", 2)
        table.do(0, "claim_healer")
        table.do(5, "accuse", 0, option="sided_with", value=1)
    assert kinds(table.events).count("said") == len(table.view().days[0].statements) == 3
    assert table.last("said") == {"seat": 5, "saying": "accuse", "target": 0, "reason": "sided_with", "about": 1}


def test_statements_are_bounded_in_each_step():
    table = Table()
    for target in range(1, STATEMENTS_PER_STEP + 1):
        table.do(0, "accuse", target)
    assert table.refusal(0, "accuse", 8) == "said_enough"
    assert "accuse" not in table.view(0).actions
    table.end_step()
    assert table.do(0, "accuse", 8)


@pytest.mark.parametrize(
    ("kind", "target", "fields", "code"),
    [
        ("accuse", 0, {}, "own_seat"),
        ("accuse", None, {}, "bad_target"),
        ("defend", -1, {}, "bad_target"),
        ("accuse", 1, {"option": "<b>"}, "bad_reason"),
        ("accuse", 1, {"option": "agree_with", "value": 99}, "bad_reason"),
        ("claim_guru", 1, {}, "bad_role"),
        ("claim_healer", None, {}, "bad_role"),
    ],
)
def test_a_statement_must_make_sense(kind, target, fields, code):
    assert Table("B....").refusal(0, kind, target, **fields) == code


def test_only_a_guru_claim_may_name_a_ghost():
    table = Table()
    table.day(out=0)
    table.night()
    assert table.refusal(2, "accuse", 0) == "bad_target"
    assert table.do(2, "claim_guru", 0)


@pytest.mark.parametrize(
    ("phase", "speakers"),
    [
        (Phase.DISCUSSION, {0, 1, 2, 3, 4}),
        (Phase.VOTE, {0, 1, 2, 3, 4}),
        (Phase.FINAL_WORDS, {4}),
        (Phase.BEARS, set()),
        (Phase.HEALER, set()),
    ],
)
def test_who_speaks_and_who_hears(phase, speakers):
    table = Table("BGH...", narrator="person")
    table.day(out=5)
    table.night()
    while table.phase is not phase:
        if table.phase is Phase.VOTE:
            table.do(0, "vote", 4)
        table.end_step()
    for seat in table.state.living:
        voice = GAME.voice(table.state, seat)
        assert (voice.speaks, voice.hears) == (Channel.TABLE if seat in speakers else None, (Channel.TABLE,))
        assert voice.unmutable == (speakers == {seat})
        if seat not in speakers:
            assert table.refusal(seat, "defend", seat) in ("silence", "wrong_phase")
    assert GAME.voice(table.state, 5) == Voice(Channel.GHOSTS, (Channel.TABLE, Channel.GHOSTS))
    assert GAME.voice(table.state, PUBLIC) == Voice(Channel.SPECTATORS, (Channel.TABLE, Channel.SPECTATORS))
    assert GAME.voice(table.state, NARRATOR) == Voice(Channel.TABLE, (Channel.TABLE, Channel.GHOSTS))


def test_choosing_is_silent_and_the_end_is_shared():
    table = Table("B...", phase=Phase.CHOOSING)
    assert GAME.voice(table.state, 1).speaks is None
    table.day(out=0)
    assert {GAME.voice(table.state, viewer).speaks for viewer in (0, 1, PUBLIC, NARRATOR)} == {Channel.TABLE}


@pytest.mark.parametrize("phase", [Phase.CHOOSING, Phase.DISCUSSION])
def test_ready_can_be_taken_back_and_then_no_longer_counts(phase):
    table = Table("B...", phase=phase)
    before = table.state
    assert "unready" not in table.view(0).actions
    table.do(0, "ready")
    assert {"ready", "unready"} & set(table.view(0).actions) == {"unready"}
    for _ in range(2):
        assert table.do(0, "unready") == []
        assert table.state == before
