import pytest

from tests.bench import load
from tests.bench.ours import Ours
from tests.bench.scaling import next_move
from tests.support.client import Client, Refused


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
