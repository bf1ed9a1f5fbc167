import pytest

from games.rules.bear_game.record import Report
from games.rules.bear_game.state import Tap
from tests.rules.bear_game.table import Table, kinds


@pytest.fixture
def dusk():
    table = Table("BBBGH.....")
    table.day(out=9)
    return table


@pytest.mark.parametrize(
    ("pointing", "draws", "killed"),
    [
        ({}, (), None),
        ({0: 5}, (), 5),
        ({0: 5, 1: 6, 2: 6}, (), 6),
        ({0: None, 1: None, 2: 6}, (), None),
        ({0: 6, 1: 5}, (1,), 5),
        ({0: 6, 1: 5}, (2,), 6),
        ({0: 6, 1: None}, (1,), None),
    ],
)
def test_the_choice_with_the_most_bears_wins(dusk, pointing, draws, killed):
    for bear, target in pointing.items():
        dusk.do(bear, "point", target)
    dusk.end_step(*draws)
    dusk.end_step()
    assert dusk.last("morning") == {"night": 1, "killed": killed}


def test_bears_see_each_other_point_and_the_step_runs_its_full_time(dusk):
    before = dusk.step
    for bear, target in ((0, 6), (1, 5), (2, 5), (0, 5)):
        dusk.do(bear, "point", target)
    assert dusk.view(1).own.pointing == (Tap(1, 5), Tap(2, 5), Tap(0, 5))
    assert dusk.step == before
    assert (before.hushed, before.awaited, before.counts_misses) == (True, (), False)


def test_the_healer_may_protect_themselves_again_and_again(dusk):
    for _ in range(2):
        assert kinds(dusk.night(attack=4, protect=4)) == ["saved", "morning", "day_began"]
        dusk.day(out=dusk.state.living[-1])
    dusk.night(attack=4, protect=3)
    assert dusk.last("morning")["killed"] == 4


def test_a_dead_healer_is_called_but_protects_nobody(dusk):
    dusk.night(attack=5, protect=5)
    dusk.day(out=4)
    dusk.do(0, "point", 5)
    assert "healer_called" in kinds(dusk.end_step())
    assert dusk.refusal(4, "protect", 5) == "ghost"
    dusk.end_step()
    assert dusk.last("morning")["killed"] == 5


def test_a_game_without_a_healer_has_no_healers_step():
    table = Table("B.....")
    table.day(out=5)
    assert kinds(table.end_step()) == ["attacked", "morning", "day_began"]


@pytest.mark.parametrize("target", [None, 0, 4, 5])
def test_every_living_seat_may_pick_and_sees_its_own_tap_alike(dusk, target):
    for _step in range(2):
        for seat in dusk.state.living:
            assert dusk.view(seat).own.tap is None
            assert all(event.secret for event in dusk.do(seat, "pick", target))
            assert dusk.view(seat).own.tap == Tap(seat, target)
        dusk.end_step()


def test_a_pick_counts_only_for_the_role_whose_step_it_is(dusk):
    for seat, target in ((0, 5), (1, 6), (1, 0), (4, 5), (6, 7), (7, 7)):
        dusk.do(seat, "pick", target)
    dusk.end_step()
    for seat, target in ((4, 8), (0, 7), (5, 5)):
        dusk.do(seat, "pick", target)
    dusk.end_step()
    night = dusk.state.nights[0]
    assert (night.attacked, night.protected, dusk.last("morning")["killed"]) == (5, 8, 5)


def test_status_reports_follow_every_third_night():
    table = Table("BBBG" + "." * 16)
    for out in (0, 4, 5, 1, 6, 7, 8):
        table.day(out)
        table.night(attack=table.state.living[-1])
    reports = {day.number: day.report for day in table.view().days if day.report}
    assert reports == {3: Report(bears=2, humans=12), 6: Report(bears=1, humans=7)}
    assert table.last("status_report") == {"bears": 1, "humans": 7}


def reach_third_night(cast, outs, draws=(), **settings):
    table = Table(cast, **settings)
    for out in outs[:2]:
        table.day(out)
        table.night()
    table.day(outs[2], draws)
    return table


def test_the_third_night_shows_a_living_bear_that_the_guru_does_not_know():
    table = reach_third_night("BBBBG......", (1, 9, 10), draws=(2,), third_night=True)
    assert table.view(4).own.known_bears == (0, 3)
    table.night()
    table.day(8)
    assert kinds(table.events).count("guru_shown") == 1


def test_the_third_night_may_tell_the_guru_that_there_is_none():
    own = reach_third_night("BBG......", (1, 7, 8), third_night=True).view(2).own
    assert (own.third_night_told, own.third_night_bear, own.known_bears) == (True, None, (0,))


@pytest.mark.parametrize(("outs", "third_night"), [((6, 7, 2), True), ((6, 7, 8), False)])
def test_no_third_night_for_a_dead_guru_or_without_the_option(outs, third_night):
    table = reach_third_night("BBG......", outs, third_night=third_night)
    table.night()
    assert not table.view(2).own.third_night_told
