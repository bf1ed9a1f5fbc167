import msgspec
import pytest

from games.models import LedgerEntry
from games.services.match import clock
from tests.support.replay import replay


@pytest.mark.parametrize(("game", "bots"), [("bear-rush", 2), ("bear-game", 5)])
def test_a_match_on_timers_and_bots_ends_replays_and_pays_once(party, game, bots):
    table = party(game, people=1, bots=bots).start().play_out()
    clock.wake(table.code)

    match = table.match
    log = [row for row in match.log.all() if row.command or row.number == 0]
    commands = [row.load_command() for row in log[1:]]
    steps = list(replay(match.rules, match.game_settings(), match.opening_seating(), match.seed, commands))
    assert steps[-1][1] == table.state
    assert [msgspec.to_builtins(events) for _, _, events in steps] == [row.events for row in log]
    assert (match.status, match.wake_at, table.lobby.status) == ("finished", None, "finished")
    payout = LedgerEntry.objects.get(reason="payout")
    assert payout.honey == table.player(table.host).honey
