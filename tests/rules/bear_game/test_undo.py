from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from games.rules.bear_game.finality import WatchedChance
from games.rules.bear_game.record import NIGHT, Phase, is_statement
from games.rules.bear_game.state import Tap
from games.rules.bear_game.undo import MOST_KEPT
from games.rules.contract import NARRATOR, PUBLIC, SITE, TIMEOUT, Command, Refusal, Seating
from tests.rules.bear_game.table import GAME, Table, kinds
from tests.rules.bear_game.test_secrecy import seen


def room(cast="BBGH.....", devices=(), **options):
    """A narrated game in which only these seats have a device."""
    return Table(cast, narrator="person", deviceless=(s for s in range(len(cast)) if s not in devices), **options)


def undo(table):
    return table.do(NARRATOR, "undo", value=table.view(NARRATOR).last_entry.ticket)


def can_undo(table):
    return "undo" in table.view(NARRATOR).actions


def asks(table, kind, actor=NARRATOR):
    return (actor, kind) in table.view(NARRATOR).may_be_final


def position(state):
    """All but what going back changes: the step's number and its clock."""
    days = [replace(day, statements=[replace(said, step=0) for said in day.statements]) for day in state.days]
    nights = [replace(night, pointing=set(night.pointing)) for night in state.nights]
    clock = {"step": 0, "minimum_passed": False, "spoke_since_nudge": False}
    return replace(state, days=days, nights=nights, taps=set(state.taps), undoable=(), **clock)


def test_draft_edits_are_taken_back_one_by_one_and_nobody_is_told():
    table = room("BBGH.", phase=Phase.CASTING)
    states = []
    for kind, fields in (("assign", {"target": 0, "option": "bear"}), ("show_guru", {"seats": (0,)})):
        states.append(table.state)
        table.do(NARRATOR, kind, **fields)
    while states:
        assert undo(table) == []
        assert table.state == states.pop()
    assert table.refusal(NARRATOR, "undo", value=0) == "nothing_to_undo"


def test_an_entered_ballot_is_withdrawn_and_later_ballots_from_devices_stay():
    table = room(devices=(4, 5), phase=Phase.VOTE)
    for seat, target in ((0, 6), (4, 6), (0, 7), (5, 7)):
        table.do(seat, "vote", target)
    undo(table)
    assert [(ballot.seat, ballot.target) for ballot in table.state.poll.ballots] == [(0, 6), (4, 6), (5, 7)]
    assert undo(table)[0].data == {"command": "vote", "seat": 0, "phase": None}
    assert [ballot.seat for ballot in table.state.poll.ballots] == [4, 5]
    assert not can_undo(table), "going back to the discussion would drop their ballots"


def test_the_same_undo_twice_takes_back_one_thing():
    table = room(phase=Phase.VOTE)
    table.ballots({0: 5, 1: 5})
    ticket = table.view(NARRATOR).last_entry.ticket
    table.do(NARRATOR, "undo", value=ticket)
    assert table.refusal(NARRATOR, "undo", value=ticket) == table.refusal(NARRATOR, "undo") == "late"
    assert table.refusal(0, "undo", value=ticket) == "not_allowed"


def test_going_back_is_a_new_step_that_keeps_marks_and_allowances():
    table = room(devices=(4,))
    table.do(4, "accuse", 0)
    table.do(4, "ready")
    before, late = table.state, Command("vote", table.state.step + 1, 4, 0)
    table.do(NARRATOR, "call_vote")
    assert undo(table)[0].data == {"command": "call_vote", "seat": None, "phase": "discussion"}
    assert (position(table.state), table.state.step) == (position(before), before.step + 2)
    assert table.do(4, "accuse", 0) == []
    assert table.do(NARRATOR, "call_vote")[0].data == {"named": [0], "again": False}
    with pytest.raises(Refusal, match="Too late"):
        table.apply(late)


def test_a_ballot_that_closed_a_timed_vote_opens_it_again():
    table = room("B...", narrator_timers=True, phase=Phase.VOTE)
    table.ballots({0: 1, 1: 0, 2: 0, 3: 0})
    assert table.phase is Phase.FINAL_WORDS
    undo(table)
    assert (table.phase, table.step.awaited) == (Phase.VOTE, (3,))


def test_calling_the_healer_is_undone_and_both_steps_run_their_minimum_again():
    table = room()
    table.day(out=8)
    table.end_step()
    table.do(SITE, TIMEOUT)
    undo(table)
    table.do(0, "point", 5)
    for seconds in (20, 10):
        assert (table.step.seconds, table.refusal(NARRATOR, "advance")) == (seconds, "too_soon")
        table.end_step()
    assert table.last("morning")["killed"] == 5


def test_undoing_the_healers_call_looks_the_same_whatever_became_of_the_healer():
    def watch(cast, protects):
        table = room(cast, devices=(3, 4))
        table.day(out=8)
        table.do(0, "point", 5)
        table.end_step()
        if protects:
            table.do(3, "protect", 5)
        events = undo(table)
        return table, [seen(table.state, viewer, events) for viewer in (PUBLIC, 4)]

    table, sights = watch("BBGH.....", protects=True)
    assert sights == watch("BBGH.....", protects=False)[1] == watch("BBG.....H", protects=False)[1]
    table.end_step()
    assert table.view(3).own.tap == Tap(3, 5)
    table.end_step()
    assert table.last("saved") == {"seat": 5}


def test_undoing_a_night_move_is_as_secret_as_making_it():
    table = room(devices=(4,))
    table.day(out=8)
    before = [seen(table.state, viewer) for viewer in (PUBLIC, 4)]
    table.do(0, "point", 5)
    events = undo(table)
    assert kinds(events) == ["taken_back"]
    assert [seen(table.state, viewer, events) for viewer in (PUBLIC, 4)] == before


@pytest.mark.parametrize(
    ("devices", "ghosts_see_all", "point", "protect"),
    [((), True, True, True), ((1,), True, False, True), ((8,), True, False, False), ((4, 8), False, True, True)],
)
def test_a_night_move_is_final_once_a_bear_or_a_ghost_has_seen_it(devices, ghosts_see_all, point, protect):
    table = room(devices=devices, ghosts_see_all=ghosts_see_all)
    table.day(out=8)
    table.do(0, "point", 5)
    assert can_undo(table) == point
    table.end_step()
    table.do(3, "protect", 5)
    assert can_undo(table) == protect


@pytest.mark.parametrize(("attack", "protect"), [(None, None), (5, 5), (5, 6)])
def test_a_verdict_and_every_kind_of_morning_are_final(attack, protect):
    table = room()
    table.day(out=8)
    assert not can_undo(table)
    table.night(attack, protect)
    assert not can_undo(table)


def test_a_lot_is_never_drawn_twice():
    table = room(phase=Phase.VOTE)
    table.ballots({0: 5, 1: 6})
    assert not asks(table, "advance")
    table.end_step()
    assert asks(table, "advance")
    table.end_step(1)
    assert not can_undo(table)
    table.end_step()
    table.do(0, "point", 7)
    table.do(1, "point", 8)
    table.end_step(1)
    assert not can_undo(table)


def test_whether_the_night_asks_first_tells_nothing_of_the_bears():
    def questions(cast, second_target):
        table = room(cast, devices=(4,))
        table.day(out=8)
        table.do(0, "point", 5)
        table.do(cast.rindex("B"), "point", second_target)
        table.do(SITE, TIMEOUT)
        return asks(table, "point", 0), asks(table, "advance")

    assert questions("BBGH.....", 5) == questions("BBGH.....", 6) == questions("B.GHB....", 5) == (True, True)


def test_the_state_stays_small_and_a_game_that_the_site_narrates_stores_nothing_new():
    table = room(phase=Phase.VOTE)
    for turn in range(2 * MOST_KEPT):
        table.do(0, "vote", 1 + turn % 2)
    assert len(table.state.undoable) == MOST_KEPT
    table.apply(GAME.on_seating(table.state, Seating(9)))
    assert table.state.undoable == ()
    by_site = Table()
    by_site.day(out=8)
    assert not {"undoable", "deviceless", "healer_taps"} & msgspec.to_builtins(by_site.state).keys()


def test_a_match_stored_before_there_was_an_undo_replays_its_later_undos():
    live, replayed = Table(narrator="person"), Table(narrator="person")
    live.state = replace(live.state, undoable=())
    for table in (live, replayed):
        table.do(NARRATOR, "prompt", 2)
    command = Command("undo", live.state.step, NARRATOR, value=live.view(NARRATOR).last_entry.ticket)
    assert live.apply(command) == replayed.apply(command)


@pytest.mark.parametrize(("seat", "kind"), [(2, "follow"), (3, "leave_honey")])
def test_a_house_roles_move_is_undone_to_the_one_before(seat, kind):
    table = room("BBKY.....")
    table.day(out=8)
    table.end_step()
    for target in (0, 1):
        table.do(seat, kind, target)
    for moves in ((Tap(seat, 0),), ()):
        assert all(event.secret for event in undo(table))
        assert table.state.nights[0].moves == moves


def test_moves_and_hunches_from_devices_outlast_an_undone_call():
    table = room("BBKY.....", devices=(2, 3, 4))
    table.day(out=8)
    table.do(0, "point", 5)
    table.end_step()
    for move in ((2, "follow", 3), (3, "leave_honey", 0), (4, "hunch", 1)):
        table.do(*move)
    undo(table)
    table.night_of({})
    assert (table.last("morning")["killed"], table.last("found")["finding"]) == (None, "left")
    assert table.state.nights[0].hunches == (Tap(4, 1),)


def test_a_shown_card_and_a_dart_are_asked_about_and_final():
    table = room("BBER.....")
    assert asks(table, "show_card", 2)
    table.do(2, "show_card")
    assert not can_undo(table)
    table.day(out=3)
    assert asks(table, "dart", 3) and asks(table, "advance")
    table.do(3, "dart", 0)
    assert not can_undo(table)


def test_a_card_shown_from_a_device_closes_the_way_back():
    table = room("BBE......", devices=(2,))
    assert can_undo(table)
    table.do(2, "show_card")
    assert not can_undo(table)


def test_nobody_is_told_whose_secret_ballot_was_taken_back():
    table = room(secret_ballots=True, phase=Phase.VOTE)
    table.ballots({0: 5})
    table.end_step()
    table.ballots({0: 6})
    assert [event.secret for event in undo(table)] == [True]


@pytest.mark.parametrize("second_target", [5, 6])
def test_every_count_of_secret_ballots_is_asked_about_and_final_whatever_it_will_show(second_target):
    table = room(secret_ballots=True, phase=Phase.VOTE)
    table.ballots({0: 5, 1: 6})
    assert asks(table, "advance")
    table.end_step()
    assert not can_undo(table)
    table.ballots({0: 5, 1: second_target})
    assert asks(table, "advance")


def any_command(state, rng):
    if GAME.step(state).seconds and rng.random() < 0.1:
        return Command(TIMEOUT, state.step, SITE)
    actor = rng.choice([NARRATOR, rng.choice(state.living), rng.choice(state.living)])
    kind = rng.choice([kind for kind in GAME.view(state, actor).actions if kind != "undo"] or ["ready"])
    return Command(kind, state.step, actor, rng.choice(state.living), value=rng.randint(1, 200))


def own_moves(state, seat):
    ballots = [
        ballot for day in state.days for poll in day.polls[-1:] for ballot in poll.ballots if ballot.seat == seat
    ]
    said = [said.target for day in state.days for said in day.statements if said.seat == seat]
    return ballots, said, seat in state.ready, [tap for tap in state.taps if tap.seat == seat]


@pytest.mark.parametrize(("seed", "cast"), list(enumerate(["BBGH....."] * 12 + ["BSGHKYRE.", "BBTTPJRKY"] * 4)))
def test_in_random_play_each_entry_is_either_undone_exactly_or_was_asked_about(seed, cast):
    rng = Random(seed)
    devices = rng.sample(range(9), seed % 4)
    switches = {name: rng.random() < 0.5 for name in ("narrator_timers", "ghosts_see_all", "third_night")}
    if seed >= 12:
        switches |= {"roles_shown": seed % 3 == 0, "secret_ballots": seed >= 16}
    table = room(cast, devices=devices, phase=Phase.CHOOSING, **switches)
    undone = 0
    while not table.state.outcome:
        before, command, chance = table.state, any_command(table.state, rng), WatchedChance(rng)
        try:
            table.state, _events = GAME.apply(before, command, chance)
        except Refusal:
            continue
        if table.state == before or command.actor in (SITE, *devices):
            continue
        if not can_undo(table):
            assert (command.actor, command.kind) in GAME.view(before, NARRATOR).may_be_final
            continue
        assert not chance.drew
        if before.phase in NIGHT and table.state.step == before.step:
            assert [table.view(seat) for seat in devices] == [GAME.view(before, seat) for seat in devices]
        if rng.random() < 0.4:
            undo(table)
            undone += 1
            assert table.state.step >= before.step
            assert [own_moves(table.state, seat) for seat in range(9)] == [own_moves(before, seat) for seat in range(9)]
            assert is_statement(command.kind) or position(table.state) == position(before)
    assert undone
