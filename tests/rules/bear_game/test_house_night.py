"""The night with a Tracker, a Beekeeper and a Spirit bear, and everyone else's hunches."""

import pytest

from games.rules.bear_game import feats
from games.rules.bear_game.hunches import Score
from games.rules.bear_game.record import Phase
from games.rules.bear_game.state import Tap
from games.rules.contract import NARRATOR
from tests.rules.bear_game.table import GAME, Table, kinds

WOODS = "BBSGHKY......"
BEAR, OTHER_BEAR, SPIRIT, GURU, HEALER, TRACKER, KEEPER, ANN, BEN, CY = range(10)


def at_dusk(cast=WOODS, out=None, **settings):
    table = Table(cast, **settings)
    table.day(out)
    return table


def killed_by(choices, draws=()):
    table = at_dusk()
    table.night_of(choices, draws)
    return table.last("morning")["killed"]


def test_three_roles_choose_in_one_step_so_the_night_is_as_long_as_in_classic():
    def lengths(table):
        return [(table.step.seconds, table.end_step())[0] for _ in range(2)], table.phase

    table = at_dusk()
    assert lengths(table) == lengths(at_dusk("BBGH.....")) == ([20, 10], Phase.DISCUSSION)
    assert table.last("healer_called") == {"roles": ["beekeeper", "healer", "tracker"]}


def test_a_cast_without_a_healer_still_has_the_second_step():
    table = at_dusk("BK...")
    table.night_of({0: 2, 1: 0})
    assert table.view(1).own.findings == ("left",)


def test_dawn_goes_from_the_count_by_tracks_and_the_morning_to_the_dart_and_the_report():
    table = Table("BBSGHKYR.....")
    for out in (12, 11):
        table.day(out)
        table.night_of({})
    table.day(10)
    dawn = table.night_of({BEAR: 7, OTHER_BEAR: BEN, KEEPER: OTHER_BEAR, HEALER: BEN, TRACKER: BEAR})
    assert kinds(dawn + table.do(7, "dart", BEAR)) == [
        *("attacked", "found", "morning", "aiming"),
        *("dart", "status_report", "day_began"),
    ]
    assert table.last("status_report") == {"bears": 2, "humans": 6}


@pytest.mark.parametrize(
    ("choices", "killed"),
    [
        ({BEAR: ANN, KEEPER: BEAR}, None),
        ({SPIRIT: ANN, KEEPER: SPIRIT}, None),
        ({BEAR: ANN, OTHER_BEAR: ANN, KEEPER: BEAR}, ANN),
        ({BEAR: ANN, OTHER_BEAR: BEN, KEEPER: BEAR}, BEN),
        ({BEAR: None, OTHER_BEAR: BEN, KEEPER: BEAR}, BEN),
        ({BEAR: ANN, KEEPER: ANN}, ANN),
        ({BEAR: ANN, HEALER: ANN, KEEPER: ANN}, None),
        ({BEAR: ANN, HEALER: ANN, KEEPER: HEALER}, ANN),
        ({BEAR: HEALER, HEALER: HEALER, KEEPER: HEALER}, HEALER),
    ],
)
def test_honey_voids_one_players_move_and_protects_nobody(choices, killed):
    assert killed_by(choices) == killed


def test_a_tie_that_honey_makes_goes_to_lot_at_dawn():
    choices = {BEAR: ANN, OTHER_BEAR: ANN, SPIRIT: BEN, KEEPER: BEAR}
    assert [killed_by(choices, (face,)) for face in (1, 2)] == [ANN, BEN]


def test_honey_does_not_keep_the_third_nights_bear_from_the_guru():
    table = Table("BBGY......", third_night=True)
    for out in (9, 8):
        table.day(out)
        table.night_of({})
    table.day(7, draws=(1,))
    table.night_of({3: 2})
    assert table.view(2).own.known_bears == (0, 1)


@pytest.mark.parametrize(
    ("followed", "choices", "finding"),
    [
        (BEAR, {BEAR: ANN}, "left"),
        (BEAR, {BEAR: ANN, HEALER: ANN}, "left"),
        (BEAR, {BEAR: BEN, OTHER_BEAR: ANN, SPIRIT: ANN}, "left"),
        (BEAR, {OTHER_BEAR: ANN}, "stayed"),
        (BEAR, {BEAR: None}, "stayed"),
        (BEAR, {BEAR: ANN, OTHER_BEAR: ANN, KEEPER: BEAR}, "stayed"),
        (SPIRIT, {SPIRIT: ANN}, "stayed"),
        (HEALER, {HEALER: ANN}, "left"),
        (HEALER, {HEALER: HEALER}, "stayed"),
        (HEALER, {}, "stayed"),
        (HEALER, {HEALER: ANN, KEEPER: HEALER}, "stayed"),
        (KEEPER, {KEEPER: ANN}, "left"),
        (KEEPER, {}, "stayed"),
        (GURU, {}, "stayed"),
        (ANN, {BEAR: ANN}, "stayed"),
        (BEAR, {BEAR: ANN, KEEPER: TRACKER}, "no_trail"),
        (ANN, {KEEPER: TRACKER}, "no_trail"),
    ],
)
def test_who_left_their_tent(followed, choices, finding):
    table = at_dusk()
    table.night_of({TRACKER: followed, **choices})
    own = table.view(TRACKER).own
    assert (own.night_targets, own.findings) == ((followed,), (finding,))


def test_the_tracker_learns_nothing_before_dawn_or_without_following():
    table = at_dusk()
    table.night_of({KEEPER: TRACKER})
    table.day()
    table.end_step()
    table.do(TRACKER, "follow", BEAR)
    assert table.view(TRACKER).own.findings == (None,)


def test_whoever_is_killed_has_still_made_their_move():
    assert killed_by({BEAR: ANN, OTHER_BEAR: KEEPER, KEEPER: BEAR}) == KEEPER
    table = at_dusk(ghosts_see_all=False)
    table.night_of({BEAR: TRACKER, TRACKER: BEAR})
    assert (TRACKER in table.state.living, table.view(TRACKER).own.findings) == (False, ("left",))
    table = at_dusk()
    table.night_of({BEAR: HEALER, HEALER: ANN, TRACKER: HEALER})
    assert table.view(TRACKER).own.findings == ("left",)


@pytest.mark.parametrize("out", [HEALER, TRACKER, KEEPER])
def test_losing_one_role_leaves_the_others_their_moves_and_its_call(out):
    table = at_dusk(out=out)
    choices = {BEAR: ANN, HEALER: ANN, TRACKER: BEAR, KEEPER: BEN}
    table.night_of({seat: target for seat, target in choices.items() if seat != out})
    assert table.last("healer_called") == {"roles": ["beekeeper", "healer", "tracker"]}
    assert table.last("morning")["killed"] == (ANN if out == HEALER else None)
    assert table.view(TRACKER).own.findings == (() if out == TRACKER else ("left",))
    assert table.state.nights[0].kept_in == (() if out == KEEPER else (BEN,))


def test_a_move_does_not_carry_over_to_the_next_night():
    table = at_dusk()
    table.night_of({BEAR: ANN, KEEPER: BEAR})
    table.day(KEEPER)
    table.night_of({BEAR: ANN})
    assert table.last("morning")["killed"] == ANN


def test_no_number_of_moves_or_passes_ends_a_night_step_early():
    table = at_dusk()
    for phase in (Phase.BEARS, Phase.HEALER):
        step = table.step
        for target in (None, None, ANN, ANN):
            for seat in table.state.living:
                table.do(seat, "pick", target, option="hunch")
        assert (table.phase, table.step) == (phase, step)
        table.end_step()


def test_honey_goes_to_another_player_and_not_last_nights():
    table = at_dusk()
    table.night_of({KEEPER: ANN})
    table.day()
    table.end_step()
    assert set(table.state.living) - set(table.view(KEEPER).own.targets) == {KEEPER, ANN}
    assert {table.refusal(KEEPER, "leave_honey", target) for target in (KEEPER, ANN, None, 99)} == {"bad_target"}
    table.do(KEEPER, "leave_honey", BEN)
    table.do(KEEPER, "pick", ANN)  # a living room's tap is never refused, and takes the honey back
    table.end_step()
    table.day(CY)
    table.night_of({KEEPER: ANN})
    assert [night.kept_in for night in table.state.nights] == [(ANN,), (), (ANN,)]


def test_a_move_is_for_its_role_and_its_step_and_the_last_choice_stands():
    table = at_dusk()
    assert table.refusal(TRACKER, "follow", BEAR) == "wrong_phase"
    table.do(BEAR, "point", ANN)
    table.end_step()
    assert table.refusal(TRACKER, "follow", TRACKER) == "bad_target"
    assert table.refusal(KEEPER, "follow", BEAR) == table.refusal(BEAR, "leave_honey", ANN) == "not_your_role"
    table.do(TRACKER, "follow", BEN)
    table.do(TRACKER, "follow", BEAR)
    table.end_step()
    assert table.last("found") == {"seat": TRACKER, "role": "tracker", "target": BEAR, "finding": "left"}
    assert at_dusk("BBGH.....").refusal(4, "follow", 0) == "not_allowed"


def test_a_night_that_honey_kept_quiet_is_no_save_of_the_healers():
    def saves(honey):
        table = at_dusk()
        table.night_of({BEAR: ANN, HEALER: ANN, KEEPER: honey})
        return list(feats.saves(table.state, table.events))

    assert [saves(honey) for honey in (BEN, BEAR, HEALER)] == [[(HEALER, {"saves": 1})], [], []]


def test_the_spirit_bear_is_one_of_the_pack():
    table = at_dusk()
    table.do(SPIRIT, "point", ANN)
    assert table.view(BEAR).own.known_bears == table.view(SPIRIT).own.known_bears == (0, 1, 2)
    assert table.view(BEAR).own.pointing == (Tap(SPIRIT, ANN),)
    assert table.refusal(BEAR, "point", SPIRIT) == "bad_target"


def test_the_third_night_does_not_show_the_spirit_bear():
    table = Table("BSG......", third_night=True)
    for out in (8, 7):
        table.day(out)
        table.night_of({})
    table.day(6)
    own = table.view(2).own
    assert (own.third_night_told, own.known_bears) == (True, (0,))


def test_a_hunch_is_for_whoever_has_no_move_in_the_step_and_has_no_event():
    table = at_dusk()
    for movers in ((BEAR, OTHER_BEAR, SPIRIT), (HEALER, TRACKER, KEEPER)):
        for seat in table.state.living:
            assert ("hunch" in table.view(seat).actions) == (seat not in movers)
            if seat in movers:
                assert table.refusal(seat, "hunch", ANN) == "not_your_role"
            else:
                assert table.do(seat, "hunch", ANN) == []
        table.end_step()
    assert (table.last("morning")["killed"], table.state.nights[0].kept_in) == (None, ())


def test_the_living_rooms_tap_is_a_move_or_else_a_hunch():
    table = at_dusk()
    for target in (ANN, BEAR):
        for seat in (BEAR, TRACKER, BEN):
            table.do(seat, "pick", target, option="hunch")
        table.end_step()
    night = table.state.nights[0]
    assert (night.attacked, night.moves) == (ANN, (Tap(TRACKER, BEAR),))
    assert night.hunches == (Tap(TRACKER, ANN), Tap(BEN, BEAR))


@pytest.mark.parametrize("taken_back_by", [None, 4])
def test_a_hunch_lasts_its_night_unless_it_is_taken_back(taken_back_by):
    table = at_dusk("BBGH.....")
    for seat in (4, 5):
        table.do(seat, "hunch", 0)
    table.end_step()
    table.do(4, "hunch", taken_back_by)
    assert [table.view(seat).own.hunch for seat in (4, 5)] == [None, 0]
    table.end_step()
    table.day()
    assert table.view(5).own.hunch is None


def test_a_seat_without_a_device_names_no_hunch():
    table = at_dusk(narrator="person", deviceless=(ANN,))
    assert table.refusal(ANN, "hunch", BEAR) == "not_your_role"
    table.do(ANN, "pick", BEAR, option="hunch")
    assert table.state.nights[0].hunches == ()


def test_hunches_are_scored_at_the_end_but_not_for_bears_that_were_known():
    table = Table("BBSGP.......", third_night=True)
    guru, poacher = 3, 4
    nights = [{guru: 1, poacher: 0, 5: 2, 6: 0, 7: 8}, {guru: 0, 5: 1, 6: 7}, {guru: 1, 6: 1}]
    for out, hunches in zip((11, 10, 9), nights, strict=True):
        table.day(out, draws=(1,) * (out == 9))
        for seat, target in hunches.items():
            table.do(seat, "hunch", target)
        table.night_of({})
    assert table.view(NARRATOR).secrets.hunch_scores == ()
    for bear in range(3):
        table.day(bear)
        if not table.state.outcome:
            table.night_of({})
    assert GAME.result(table.state).outcome == "humans"
    # The Guru named seat 1 before being shown it, which counts, and after, which does not.
    assert table.view().secrets.hunch_scores == (Score(5, 2, 2), Score(6, 2, 3), Score(guru, 1, 1), Score(7, 0, 1))
