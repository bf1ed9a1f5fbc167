from collections import Counter
from random import Random

import pytest

from games.rules.bear_game.record import Phase
from games.rules.bear_game.settings import TIMER_BOUNDS, Settings
from games.rules.contract import Refusal, Seating
from tests.rules.bear_game.table import GAME, Table


@pytest.mark.parametrize("players", range(4, 25))
def test_every_table_size_has_a_playable_default(players):
    state, _events = GAME.start(Settings(), Seating(players), Random(players))
    roles = Counter(GAME.roles(state))
    assert roles["guru"] == roles["healer"] == 1
    assert 1 <= roles["bear"] < players / 2
    assert {state.cast.roles[seat] for seat in state.cast.shown} == {"bear"}


@pytest.mark.parametrize(
    ("settings", "players", "code", "field"),
    [
        (Settings(), 3, "table_size", None),
        (Settings(), 25, "table_size", None),
        (Settings(bears=3), 6, "too_many_bears", "bears"),
        (Settings(bears=0), 6, "out_of_range", "bears"),
        (Settings(bears=10**30), None, "out_of_range", "bears"),
        (Settings(bears=2, guru_knows=3), None, "guru_knows_too_many", "guru_knows"),
        (Settings(guru_knows=2), 4, "guru_knows_too_many", "guru_knows"),
        *((Settings(**{timer: 0}), 9, "out_of_range", timer) for timer in TIMER_BOUNDS),
        *((Settings(**{timer: high + 1}), 9, "out_of_range", timer) for timer, (_, high) in TIMER_BOUNDS.items()),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_field(settings, players, code, field):
    assert [(each.code, each.field) for each in GAME.check_settings(settings, players)] == [(code, field)]
    with pytest.raises(Refusal):
        GAME.start(settings, Seating(players or 24), Random(0))


def test_a_mix_that_some_table_could_play_passes_while_the_size_is_unknown():
    assert GAME.check_settings(Settings(bears=11, guru_knows=11), None) == []


def test_guru_and_healer_can_be_left_out():
    state, _events = GAME.start(Settings(bears=1, guru=False, healer=False, guru_knows=3), Seating(5), Random(0))
    assert Counter(GAME.roles(state)) == {"bear": 1, "human": 4}
    assert state.cast.shown == ()


def test_the_deal_favours_no_seat():
    deals = [GAME.start(Settings(bears=2), Seating(5), Random(seed))[0].cast for seed in range(1000)]
    shown = Counter(cast.shown[0] for cast in deals)
    gurus = Counter(cast.roles.index("guru") for cast in deals)
    assert all(150 < counts[seat] < 250 for counts in (shown, gurus) for seat in range(5))


def test_each_role_learns_only_its_own_secrets():
    table = Table("BBBGH....", guru_knows=2, phase=Phase.CHOOSING)
    assert [table.view(seat).own.known_bears for seat in (2, 3, 4, 5)] == [(0, 1, 2), (0, 1), (), ()]
    assert all(table.view(seat).secrets is None for seat in range(9))


def test_choosing_ends_when_everyone_is_sure_of_their_role():
    table = Table("BG..", phase=Phase.CHOOSING, bots=(3,))
    for seat in range(3):
        table.do(seat, "ready")
    assert (table.phase, table.step.awaited, table.step.counts_misses) == (Phase.CHOOSING, (3,), False)
    table.do(3, "ready")
    assert (table.phase, table.view().day) == (Phase.DISCUSSION, 1)


def test_the_default_timers():
    table, lengths = Table(), []
    for _ in range(5):
        lengths.append((table.phase, table.step.seconds))
        if table.phase is Phase.VOTE:
            table.do(0, "vote", 8)
        table.end_step()
    assert lengths == [("discussion", 120), ("vote", 30), ("final_words", 20), ("bears", 20), ("healer", 10)]
