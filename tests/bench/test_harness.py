import sys
from collections import Counter

import pytest

from config.ops.processes import Process
from tests.bench import load
from tests.bench.figures import Window, percentile, ratio
from tests.bench.ours import Ours
from tests.bench.profiling import shares
from tests.bench.scaling import next_move
from tests.bench.usage import cpu_seconds
from tests.support.client import Client, Refused


def test_percentiles_are_measured_values():
    values = list(range(200, 0, -1))
    assert [percentile(values, percent) for percent in (50, 99, 100)] == [100, 198, 200]
    assert percentile([7], 99) == 7


def test_a_ratio_needs_a_positive_figure_from_the_peer():
    assert [ratio(3, 2), ratio(3, 0), ratio(3, -1), ratio(None, 2)] == [1.5, None, None, None]


def test_rounds_pool_their_moves_and_cpu():
    first = Window(1, 1, [0.010], Counter(web=0.004))
    second = Window(4, 4, [0.020, 0.030, 0.040], Counter(web=0.008, postgres=0.004))
    summary = (first + second).summary()
    assert (summary["p50_ms"], summary["p99_ms"], summary["played"]) == (20, 40, 0.8)
    assert (summary["cpu_ms"], summary["cpu_ms_by_process"]) == (4, {"web": 3, "postgres": 1})


@pytest.mark.parametrize(("latencies", "held"), [([0.1] * 98, True), ([0.1] * 97, False), ([1.1] * 100, False)])
def test_a_load_is_not_held_when_moves_are_missed_or_slow(latencies, held):
    assert Window(10, 100, latencies).held is held


def test_only_the_frame_that_brings_a_move_is_timed():
    arrivals = [(1.0, 10), (2.0, 10), (3.0, 25), (4.0, 25), (5.0, 40)]
    assert load.first_past(arrivals, 10) == next_move(arrivals, since=1.5) == 3.0


def test_a_recursive_function_counts_once_in_a_profile():
    assert shares("main;walk;walk 3\nmain 1") == ({"walk": 3, "main": 1}, {"main": 4, "walk": 3})


def test_cpu_includes_children_that_have_ended(tmp_path):
    burn = [sys.executable, "-c", "import time\nwhile time.process_time() < 0.3: pass"]
    script = f"import signal, subprocess; subprocess.run({burn!r}); print('reaped', flush=True); signal.pause()"
    part = Process("parent", tmp_path, [sys.executable, "-c", script], "reaped")
    try:
        part.start()
        assert cpu_seconds([part])["parent"] >= 0.25
    finally:
        part.kill()


async def test_a_table_plays_past_the_bears_turn_with_every_seat_in_step(server):
    side = Ours([server], [server.url], server.shell)
    [table] = await side.tables(1)
    try:
        await table.connect()
        await table.start()
        for _ in range(load.PLAYERS + 1):
            await table.roll(await table.mover())
        assert len({seat.progress for seat in table.seats}) == 1
    finally:
        table.drop()
    kinds = server.run("[e.events[0]['kind'] for e in TurnLog.objects.filter(match__lobby__code=c)]", c=table.code)
    assert kinds == ["start", *["roll"] * load.PLAYERS, "bear", "roll"]
    [(kind, _due, started)] = await side.call("timeouts", table.code, 30)
    assert kind == "bear"
    assert all(next_move(arrivals, started) > started for arrivals in table.arrivals.values())
    await side.close_tables([table])


async def test_the_client_hosts_joins_moves_and_reconnects(server):
    host, guest = Client(server.url), Client(server.url)
    await guest.join(await host.host("bear-rush"), "Ben")
    await host.configure(end_line=400, show_risk=False)
    await host.start()
    settings = server.run("Match.objects.get(lobby__code=c).settings", c=host.code)
    assert (settings["end_line"], settings["show_risk"], settings["turn_seconds"]) == (400, False, 30)
    try:
        await host.connect()
        await guest.connect()
        first, second = (host, guest) if host.my_turn else (guest, host)
        with pytest.raises(Refused) as refused:
            await second.post_move("roll", 1)
        assert refused.value.code == "not_your_turn"
        await first.post_move("roll", 1)
        await second.connect()
        assert second.my_turn == second.step == 2
        await second.send_move("roll", 1)
        while not (frame := await second.receive()).refusal:
            pass
        assert frame.refusal == "late"
    finally:
        server.run("from tests.bench import seeding\nseeding.close_tables([c])", c=host.code)
        host.drop()
        guest.drop()
