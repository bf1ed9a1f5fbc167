"""When a bot may hold silence against someone."""

import pytest

from games.bots.bear_game import hard_bot
from games.rules.bear_game.record import Phase
from tests.rules.bear_game.table import GAME, Table


@pytest.mark.parametrize("aloud", [None, "living_room", "on_call"])
def test_silence_in_the_chat_is_no_evidence_where_people_talk_aloud(party, aloud):
    table = party("bear-game", people=9, options={aloud: True} if aloud else {})
    stored = table.lobby.settings
    table.start().wake_until(lambda: table.state.phase == "vote" and len(table.state.days) == 2)

    def ballots():
        state = table.state
        return [hard_bot(GAME.view(state, seat), seat, seed) for seat in state.living for seed in range(10)]

    all_silent = ballots()
    for user in table.users[::2]:
        table.say(user, "hello")
    assert any(ballot.option == "quiet" for ballot in all_silent) == (not aloud)
    assert (ballots() == all_silent) == bool(aloud)
    assert table.lobby.settings == stored and ("aloud" in table.match.seating) == bool(aloud)


def test_nobody_is_too_quiet_at_a_table_where_some_have_no_device():
    table = Table(narrator="person", deviceless=(5,))
    table.day()
    table.night()
    table.skip_to(Phase.VOTE)
    assert "quiet" not in {hard_bot(table.view(4), 4, seed).option for seed in range(10)}
