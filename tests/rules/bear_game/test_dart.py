from random import Random

import pytest

from games.bots.bear_game import easy_bot, hard_bot, random_bot
from games.rules.bear_game.guesses import BearGuesses
from games.rules.bear_game.record import Fate, Leaving, Phase, leaving_of
from games.rules.contract import NARRATOR, SITE, Channel, Seating
from tests.rules.bear_game.table import GAME, Table, kinds

RANGER = 0
dusk_or_dawn = pytest.mark.parametrize("at_dawn", [False, True], ids=["dusk", "dawn"])


def aiming(cast="RBBGH....", at_dawn=False, **settings):
    table = Table(cast, **settings)
    table.day(None if at_dawn else RANGER)
    if at_dawn:
        table.night(RANGER)
    return table


@dusk_or_dawn
def test_the_ranger_shows_their_card_and_alone_is_asked_for_15_seconds(at_dawn):
    table = aiming(at_dawn=at_dawn)
    assert table.last("morning" if at_dawn else "voted_out")["card"] == "ranger"
    assert (table.phase, table.step.seconds, table.step.awaited) == (Phase.DART, 15, (RANGER,))
    assert [table.view(seat).actions for seat in range(9)] == [("dart",), *[()] * 8]
    assert table.view().aiming == RANGER


@dusk_or_dawn
def test_an_aiming_ranger_is_no_ghost_yet(at_dawn):
    table = aiming(at_dawn=at_dawn)
    voice = GAME.voice(table.state, RANGER)
    assert (table.view(RANGER).secrets, voice.speaks, voice.hears) == (None, None, (Channel.TABLE,))
    assert BearGuesses().questions(table.state, RANGER) == ()
    table.do(RANGER, "dart")
    assert table.view(RANGER).secrets and GAME.voice(table.state, RANGER).speaks is Channel.GHOSTS


@dusk_or_dawn
def test_the_dart_puts_its_target_out_with_no_card_and_the_game_goes_on(at_dawn):
    table = aiming(at_dawn=at_dawn)
    events = table.do(RANGER, "dart", 1)
    assert kinds(events) == ["dart", "day_began" if at_dawn else "night_began"]
    assert (events[0].data, table.state.living) == ({"seat": RANGER, "target": 1}, tuple(range(2, 9)))
    assert leaving_of(table.state.days, 1) == Leaving(1, Fate.DARTED, 1, at_dawn)
    assert table.refusal(RANGER, "dart", 2) == "ghost"


@dusk_or_dawn
@pytest.mark.parametrize("hold", [Table.end_step, lambda table: table.do(RANGER, "dart")], ids=["timer", "choice"])
def test_it_can_be_held(at_dawn, hold):
    table = aiming(at_dawn=at_dawn)
    assert hold(table)[0].data == {"seat": RANGER, "target": None}
    assert table.state.living == tuple(range(1, 9))


def test_only_the_ranger_sends_it_and_only_at_another_living_player():
    table = Table("RBBGH....")
    assert table.refusal(RANGER, "dart", 1) == "wrong_phase"
    table.day(8)
    table.night(RANGER)
    assert table.refusal(1, "dart", 3) == "not_your_role"
    assert [table.refusal(RANGER, "dart", seat) for seat in (RANGER, 8, 9)] == ["own_seat", "bad_target", "bad_target"]
    assert table.refusal(RANGER, "accuse", 1) == table.refusal(3, "vote", 1) == "wrong_phase"


def test_a_saved_ranger_has_no_dart_and_the_healer_cannot_stop_one():
    table = Table("RBBGH....")
    table.day()
    assert "aiming" not in kinds(table.night(RANGER, protect=RANGER))
    table.day()
    table.night(RANGER, protect=5)
    table.do(RANGER, "dart", 5)
    assert 5 not in table.state.living


def test_a_bear_darted_at_dusk_kills_nobody():
    table = aiming()
    table.do(RANGER, "dart", 1)
    assert table.refusal(1, "point", 5) == table.refusal(1, "pick", 5) == "ghost"
    assert table.night()[0].data["killed"] is None


@dusk_or_dawn
@pytest.mark.parametrize(
    ("cast", "target", "outcome"),
    [
        ("RB...", 1, "humans"),
        ("RB...", 2, None),
        ("RB..", 2, "bears"),
        ("RB..", None, None),
        ("RBB..", 1, None),
        ("RBB..", 3, "bears"),
    ],
)
def test_the_end_is_checked_after_it(at_dawn, cast, target, outcome):
    table = aiming(cast, at_dawn)
    table.do(RANGER, "dart", target)
    assert table.state.outcome == outcome


@dusk_or_dawn
@pytest.mark.parametrize(("target", "outcome"), [(1, "humans"), (None, "bears"), (2, "bears")])
def test_and_not_before_it_though_one_human_would_be_left(at_dawn, target, outcome):
    table = Table("RB..")
    table.day(3)
    table.night(RANGER if at_dawn else None)
    if not at_dawn:
        table.day(RANGER)
    assert GAME.result(table.state) is None
    assert kinds(table.do(RANGER, "dart", target)) == ["dart", "game_over"]
    assert (table.state.outcome, "no_humans" in table.last("game_over")) == (outcome, target == 2)
    assert next(each.won for each in GAME.result(table.state).standings if each.seat == RANGER) == (target == 1)


@dusk_or_dawn
def test_a_ranger_out_on_the_third_quiet_day_averts_the_draw_and_the_report_counts_the_dart(at_dawn):
    table = Table("RBBGH....")
    for _ in range(2):
        table.day()
        table.night()
    assert table.view().draw_warning
    table.day(None if at_dawn else RANGER)
    if at_dawn:
        table.night(RANGER)
    assert not table.view().draw_warning
    table.do(RANGER, "dart", 1)
    if not at_dawn:
        table.night()
    assert (table.phase, table.last("status_report")) == (Phase.DISCUSSION, {"bears": 1, "humans": 6})
    for _ in range(3):
        assert table.state.outcome is None
        table.day()
        table.night()
    assert table.state.outcome == "draw"


def test_a_person_narrating_waits_for_the_dart_or_holds_it():
    table = aiming(narrator="person")
    assert (table.step.seconds, table.step.awaited) == (None, (RANGER, NARRATOR))
    assert table.refusal(SITE, "timeout") == "no_timer"
    assert table.do(NARRATOR, "advance")[0].data == {"seat": RANGER, "target": None}


@dusk_or_dawn
def test_when_the_narrator_leaves_the_ranger_gets_the_sites_timer(at_dawn):
    table = aiming(at_dawn=at_dawn, narrator="person")
    table.apply(GAME.on_seating(table.state, Seating(9)))
    assert (table.step.seconds, table.step.awaited) == (15, (RANGER,))
    table.do(RANGER, "dart", 1)
    assert table.phase is (Phase.DISCUSSION if at_dawn else Phase.BEARS)


@pytest.mark.parametrize("bot", [random_bot, easy_bot, hard_bot], ids=["random", "easy", "hard"])
def test_a_bot_that_takes_the_rangers_seat_ends_the_step_in_time(bot):
    table = aiming()
    step = table.step.number
    table.apply(GAME.on_seating(table.state, Seating(9, (RANGER,))))
    assert (table.step.number, table.step.bot_pace < table.step.seconds) == (step, True)
    assert RANGER in GAME.may_act(table.state)
    after, _events = GAME.apply(table.state, bot(table.view(RANGER), RANGER, 0), Random(0))
    assert after.phase is Phase.BEARS
