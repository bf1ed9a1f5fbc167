import pytest

from games.models import LedgerEntry
from games.services.lobby import hosting, membership
from games.services.match import play
from tests.support.tables import person, refused

POWERS = {
    "configure": lambda code, user: hosting.configure(code, user, {"end_line": 450}),
    "add_bots": hosting.add_bots,
    "remove": lambda code, user: hosting.remove(code, user, 1),
    "mute": lambda code, user: hosting.set_muted(code, user, 1, True),
    "lift_ban": lambda code, user: hosting.lift_ban(code, user, 1),
    "hand_over": lambda code, user: hosting.hand_over(code, user, 2),
    "start": hosting.start,
    "pause": lambda code, user: hosting.set_paused(code, user, True),
    "back_to_lobby": hosting.back_to_lobby,
    "close": hosting.close,
}


@pytest.mark.parametrize("power", POWERS)
def test_only_the_host_has_the_hosts_powers(party, power):
    table = party(people=2).start()
    with refused(table, "not_the_host"):
        POWERS[power](table.code, table.users[1].pk)


@pytest.mark.parametrize(
    ("changes", "code"),
    [({"end_line": 299}, "end_line"), ({"end_line": "abc"}, "bad_settings"), ({"preset": "easy"}, "bad_settings")],
)
def test_bad_settings_change_nothing(party, changes, code):
    table = party()
    with refused(table, code):
        hosting.configure(table.code, table.host.pk, changes)


def test_a_table_cannot_shrink_below_those_seated(party):
    table = party(people=3)
    with refused(table, "bad_size"):
        hosting.configure(table.code, table.host.pk, {}, size=2)


def test_rules_are_frozen_once_a_match_starts(party):
    table = party().start()
    with refused(table, "rules_frozen"):
        hosting.configure(table.code, table.host.pk, {"end_line": 450})


def test_a_mix_that_cannot_be_played_does_not_start(party):
    table = party("bear-game", people=4, bears=2)
    with refused(table, "too_many_bears"):
        table.start()


def test_a_second_tap_on_start_starts_nothing(party):
    assert party().start().start().lobby.matches.count() == 1


def test_fair_chase_is_settled_for_those_seated_at_the_start(party):
    match = party(people=1, bots=3, preset="fair").start().match
    assert match.house_rules
    assert match.settings["energy_cap"] == 3


def test_a_rematch_is_one_call_at_the_same_table_with_new_secrets(party):
    table = party("bear-game", people=1, bots=4).start().play_out()
    first = table.match
    second = table.start().match
    assert (second.status, second.log.count()) == ("running", 1)
    assert second.secret != first.secret
    assert not table.player(table.host).held


def test_a_pause_keeps_the_time_that_was_left(party):
    table = party().start()
    table.wait(10)
    hosting.set_paused(table.code, table.host.pk, True)
    assert table.match.wake_at is None
    with refused(table, "paused"):
        table.move(table.on_turn(), "roll")
    table.wait(600)
    hosting.set_paused(table.code, table.host.pk, False)
    match = table.match
    assert (match.wake_at - match.log.last().created_at).total_seconds() == 20


def test_a_removed_guru_goes_to_a_bot_for_good_and_everyone_is_told(party):
    table = party("bear-game", people=5).start()
    target = next(user for user in table.with_role("guru") + table.with_role("healer") if user != table.host)
    hosting.remove(table.code, table.host.pk, table.member(target).number)
    assert f'The host removed <bdi translate="no">{target}</bdi> from the table.' in table.page(table.host)["log"]
    table.join(target, "spectator")
    assert (table.player(target).held, table.member(target).place) == (True, "spectator")
    with refused(table, "no_seat"):
        table.move(target, "ready")


def test_a_ban_holds_until_it_is_lifted(party):
    table = party(people=2)
    ben = table.users[1]
    hosting.remove(table.code, table.host.pk, 2, ban=True)
    with refused(table, "banned"):
        table.join(ben, "spectator")
    hosting.lift_ban(table.code, table.host.pk, 2)
    assert table.member(table.join(ben)).place == "player"


def test_hosting_goes_only_to_a_person(party):
    table = party(people=2, bots=1)
    with refused(table, "cannot_host"):
        hosting.hand_over(table.code, table.host.pk, 3)
    hosting.hand_over(table.code, table.host.pk, 2)
    assert table.lobby.host == table.users[1]


def test_a_ghost_host_lends_the_powers_until_the_end(party):
    table = party("bear-game", people=8).start()
    table.vote_out(table.host)
    with refused(table, "not_the_host"):
        hosting.set_paused(table.code, table.host.pk, True)
    with refused(table, "not_the_host"):
        hosting.remove(table.code, table.host.pk, 3)
    hosting.set_muted(table.code, table.users[1].pk, 3, True)
    table.play_out()
    assert table.start().lobby.host == table.host


def test_an_abandoned_match_pays_nothing(party):
    table = party(people=1, bots=1).start()
    hosting.back_to_lobby(table.code, table.host.pk)
    assert (table.match.status, table.match.wake_at) == ("abandoned", None)
    assert (table.lobby.status, table.lobby.match) == ("open", None)
    assert not LedgerEntry.objects.filter(reason="payout").exists()


def test_a_closed_table_takes_nobody(party):
    table, late = party(people=1).start(), person("Late")
    hosting.close(table.code, table.host.pk)
    with refused(table, "closed"):
        table.join(late, "spectator")


@pytest.fixture
def narrated(party):
    table = party("bear-game", people=5, narrator="person")
    assert table.member(table.host).place == "narrator"
    return table


def test_a_narrated_game_needs_its_narrator(narrated):
    membership.change_place(narrated.code, narrated.host.pk, "player")
    with refused(narrated, "no_narrator"):
        narrated.start()


def test_the_site_takes_over_from_a_narrator_who_leaves(narrated):
    narrated.start().move(narrated.host, "confirm")
    assert narrated.match.wake_at is None
    membership.leave(narrated.code, narrated.host.pk)
    assert not narrated.state.narrated
    assert narrated.match.wake_at is not None
    narrated.join(narrated.host, "spectator")
    with refused(narrated, "no_seat"):
        narrated.move(narrated.host, "advance")
    assert narrated.lobby.host == narrated.users[1]


def test_players_with_no_device_wait_for_their_narrator(narrated):
    hosting.add_deviceless(narrated.code, narrated.host.pk, "Gran")
    narrated.start().move(narrated.host, "confirm")
    membership.leave(narrated.code, narrated.host.pk)
    assert (narrated.match.pause, narrated.state.narrated) == ("narrator", True)
    narrated.join(narrated.host)
    assert (narrated.match.pause, narrated.member(narrated.host).place) == ("", "narrator")
    with refused(narrated, "narrator_needed"):
        hosting.remove(narrated.code, narrated.lobby.host_id, 1)


def test_only_the_narrator_moves_for_another_and_only_one_with_no_device(narrated):
    hosting.add_deviceless(narrated.code, narrated.host.pk, "Gran")
    narrated.start().move(narrated.host, "confirm")
    with refused(narrated, "not_your_seat"):
        narrated.move(narrated.users[1], "ready", for_seat=4)
    with refused(narrated, "not_your_seat"):
        narrated.move(narrated.host, "ready", for_seat=0)
    narrated.move(narrated.host, "ready", for_seat=4)
    assert narrated.state.ready == (4,)
    with refused(narrated, "no_seat"):
        play.set_auto(narrated.code, narrated.host.pk, True)
