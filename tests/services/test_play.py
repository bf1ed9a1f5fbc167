import math

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.live.page_state import PageState
from games.live.renderer import Renderer
from games.rules.contract import Refusal
from games.services.economy import shop
from games.services.lobby import hosting, membership
from games.services.match import play
from games.services.match.bot_moves import SKIP_BATCH
from games.services.table.schedule import SKIP_REST
from games.snapshots.reading import read_table
from tests.support.tables import balance, person, refused, stored


def test_a_double_tap_is_one_move_and_one_bear_turn(party):
    table = party(people=1).start()
    table.move(table.host, "roll", step=1)
    with refused(table, "late"):
        table.move(table.host, "roll", step=1)
    table.wake()
    assert [row.events[0]["kind"] for row in table.match.log.all()] == ["start", "roll", "bear"]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ({"kind": "custom", "value": 7}, "bad_face"),
        ({"kind": "custom", "value": 6}, "no_die"),
        ({"kind": "timeout"}, "unknown_command"),
    ],
)
def test_a_bad_move_changes_nothing(party, move, code):
    table = party().start()
    with refused(table, code):
        table.move(table.on_turn(), **move)


def test_a_move_out_of_turn_or_from_outside_changes_nothing(party):
    table, other = party().start(), party(people=[person("Outsider")]).start()
    waiting = next(user for user in table.users if user != table.on_turn())
    with refused(table, "not_your_turn"):
        table.move(waiting, "roll")
    with refused(table, "no_seat"):
        table.move(other.host, "roll")


def test_a_custom_die_is_used_up(party):
    table = party(people=1).start()
    shop.buy_dice(table.host.pk, 1, "first")
    table.move(table.host, "custom", value=6)
    assert (table.state.racers[0].square, balance(table.host)) == (36, (80, 0))
    table.wake()
    with refused(table, "no_die"):
        table.move(table.host, "custom", value=6)


def test_auto_roll_goes_on_and_off(party):
    table = party(people=1).start()
    play.set_auto(table.code, table.host.pk, True)
    table.wake_until(lambda: table.state.round == 3, most=5)
    rolls = [row.command for row in table.match.log.all() if row.command and row.command["actor"] == 0]
    assert [command["kind"] for command in rolls] == ["roll", "roll"]
    play.set_auto(table.code, table.host.pk, False)
    table.wake()
    assert (table.state.round, table.state.turn) == (3, 0)


@pytest.mark.parametrize(("seconds", "moves_a_slice"), [(-1, 1), (math.inf, SKIP_BATCH)])
def test_the_result_comes_at_once_when_only_bots_are_left(party, monkeypatch, seconds, moves_a_slice):
    # A slice is timed by the real clock, so its length is put at either extreme.
    monkeypatch.setattr("games.services.match.bot_moves.SKIP_SLICE_SECONDS", seconds)
    table = party("bear-game", people=1, bots=8).start()
    with refused(table, "people_left"):
        play.skip_to_result(table.code, table.host.pk)
    while 0 in table.state.living or table.match.status != "running":  # until the person is out before the end
        table.start().wake()
    play.skip_to_result(table.code, table.host.pk)
    asked, commands = timezone.now(), table.match.log.exclude(command=None)
    before = commands.count()
    match = table.play_out().match
    skipped = commands.count() - before
    assert skipped > 1
    assert (match.status, match.ended_at) == ("finished", asked + SKIP_REST * math.ceil(skipped / moves_a_slice))


def test_a_removed_players_seat_counts_as_a_bots(party):
    table = party(people=2)
    membership.change_place(table.code, table.host.pk, "spectator")
    hosting.remove(table.start().code, table.host.pk, 2)
    assert "/skip/" in table.page(table.host)["tools"]
    play.skip_to_result(table.code, table.host.pk)
    assert table.match.skipping


def test_a_move_costs_the_same_in_round_70_as_in_round_1(party):
    table = party(people=2, end_line=2000, preset="custom", energy_cap=1, start=500).start()
    viewport = PageState(table.host.pk, "en")

    def cost():
        user, step = table.on_turn(), table.step.number
        viewport.frame(Renderer(read_table(table.code)))
        with CaptureQueriesContext(connection) as queries:
            table.move(user, "roll", step=step)
        return len(queries), len(viewport.frame(Renderer(read_table(table.code))))

    def reach_round(number):
        while table.state.round < number:
            table.wake() if table.state.turn is None else table.move(table.on_turn(), "roll")

    first_queries, first_bytes = cost()
    reach_round(70)
    late_queries, late_bytes = cost()
    assert late_queries == first_queries
    assert late_bytes < first_bytes * 1.35


@pytest.fixture
def night(party):
    """Nine people in the bears' first step, with one human voted out."""
    table = party("bear-game", people=9, bears=2).start()
    table.ghost = next(user for user in table.with_role("human") if user != table.host)
    table.vote_out(table.ghost)
    return table.reach("bears")


def refusal_of(table, user, kind, **fields):
    before = stored(table)
    with pytest.raises(Refusal) as refusal:
        table.move(user, kind, **fields)
    assert stored(table) == before
    return refusal.value.code, str(refusal.value)


def test_forged_night_moves_are_refused_alike_whoever_they_name(night):
    (bear, other_bear), human, (healer,) = (
        night.with_role("bear"),
        night.with_role("human")[0],
        night.with_role("healer"),
    )
    targets = [night.player(user).seat for user in (bear, healer)]
    for forger, kind in [(human, "point"), (human, "protect"), (night.ghost, "point"), (night.ghost, "vote")]:
        assert len({refusal_of(night, forger, kind, target=target) for target in targets}) == 1
    assert refusal_of(night, bear, "point", target=night.player(other_bear).seat)
    assert refusal_of(night, bear, "accuse", target=targets[1])


@pytest.mark.parametrize("kind", ["advance", "extend", "give_bear", "timeout", "nudge", "reseat", "talked"])
def test_a_player_cannot_act_as_the_narrator_or_the_clock(night, kind):
    assert refusal_of(night, night.host, kind, value=60)
