"""A move shows that its sender is back, except where that would show who is awake."""

import pytest

from games.services.lobby import hosting
from tests.live.test_move_ids import post, votes
from tests.support.tables import refused


@pytest.fixture
def game(party):
    return party("bear-game", people=5).start()


def test_a_move_ends_the_pause_of_an_empty_table(party):
    table = party(people=2).start()
    table.fall_silent(*table.users)
    assert table.match.pause == "empty"
    mover = table.on_turn()
    table.move(mover, "roll")
    assert (table.match.pause, table.step.number, table.member(mover).presence) == ("", 2, "online")


def test_only_the_narrators_move_ends_the_pause_for_the_narrator(party):
    table = party("bear-game", people=6, narrator="person", options={"living_room": True}).start()
    table.move(table.host, "confirm")
    table.fall_silent(table.host)
    with refused(table, "paused"):
        table.move(table.users[1], "ready")
    table.move(table.host, "advance")
    assert (table.match.pause, table.state.phase) == ("", "discussion")


def test_no_move_ends_the_hosts_pause(game):
    hosting.set_paused(game.reach("vote").code, game.host.pk, True)
    game.fall_silent(game.host)
    with refused(game, "paused"):
        game.move(game.host, "vote", target=1)


@pytest.mark.parametrize(("target", "cast"), [(1, [1]), (0, [])])
def test_by_day_a_posted_move_is_contact_whether_or_not_it_counts(game, target, cast):
    game.reach("vote").fall_silent(game.host)
    post(game, game.host, kind="vote", target=target, id="a")
    assert (game.member(game.host).presence, votes(game)) == ("online", cast)


def test_at_night_a_move_leaves_nothing_for_the_dawn_to_show(game):
    [bear] = game.reach("bears").with_role("bear")
    game.fall_silent(bear)
    assert post(game, bear, kind="point", id="a").status_code == 200
    assert game.member(bear).presence == "absent"


@pytest.mark.parametrize("role", ["bear", "human"])
def test_at_night_any_roles_move_ends_the_pause_even_if_it_is_refused(game, role):
    sender = game.reach("bears").with_role(role)[0]
    game.fall_silent(*game.users)
    post(game, sender, kind="point", id="a")
    assert (game.match.pause, game.notices()[-1]) == ("", "resumed")
