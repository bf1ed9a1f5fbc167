import pytest

from accounts.models import User
from games.models import Lobby, Match
from games.services.lobby import hosting, membership
from games.services.seats import presence
from games.services.upkeep import clean_up
from games.snapshots.reading import read_table
from tests.support.tables import person, refused


def marks(table):
    snapshot = read_table(table.code)
    return [(seat.online, seat.held) for seat in snapshot.match.roster.seats]


def test_a_short_silence_only_puts_out_the_mark(party):
    table = party(turn_seconds=None).start()
    racer = table.on_turn()
    table.fall_silent(racer, seconds=30)
    assert marks(table)[table.state.turn] == (False, False)
    assert table.lobby.host == table.host


def test_with_no_timer_a_long_silence_hands_the_awaited_seat_to_a_bot(party):
    table = party(people=3, turn_seconds=None).start()
    first, second, _ = (table.user_in(seat) for seat in table.state.order)
    table.fall_silent(first, second)
    assert (table.player(first).held, table.player(second).held) == (True, False)
    table.wake()
    table.fall_silent(first, second, seconds=80)
    assert not table.player(second).held  # nobody has waited long for them yet
    table.fall_silent(first, second, seconds=11)
    assert table.player(second).held
    presence.arrive(table.code, second.pk)
    assert not table.player(second).held


def test_a_silent_host_lends_the_powers_until_they_are_back(party):
    table = party()
    table.fall_silent(table.host)
    assert table.lobby.in_charge_id == table.users[1].pk
    presence.arrive(table.code, table.host.pk)
    with refused(table, "not_the_host"):
        hosting.start(table.code, table.users[1].pk)
    assert table.start().lobby.host == table.host


def test_lent_powers_go_back_when_the_borrower_leaves_too(party):
    table = party()
    table.fall_silent(table.host)
    membership.leave(table.code, table.users[1].pk)
    hosting.close(table.code, table.host.pk)
    assert table.lobby.status == "closed"


def test_a_bot_holds_from_the_start_the_seat_of_someone_long_gone(party):
    table = party(people=3)
    table.fall_silent(table.users[1], seconds=520)
    table.fall_silent(*table.users[1:])
    assert [player.held for player in table.start().match.players.all()] == [False, True, False]


@pytest.fixture
def narrated(party):
    def open_table(**options):
        table = party("bear-game", people=5, narrator="person", options=options).start()
        table.move(table.host, "confirm")
        return table

    return open_table


def test_a_break_costs_the_narrator_nothing_even_if_another_phone_wakes_first(narrated):
    table = narrated()
    hosting.set_paused(table.code, table.host.pk, True)
    table.fall_silent(*table.users, seconds=300)
    presence.arrive(table.code, table.users[1].pk)
    hosting.set_paused(table.code, table.users[1].pk, False)
    table.fall_silent(table.host, seconds=60)
    presence.arrive(table.code, table.host.pk)
    table.move(table.host, "advance")
    assert table.lobby.in_charge_id == table.host.pk


def test_the_site_takes_over_from_a_silent_narrator_online(narrated):
    table = narrated()
    table.fall_silent(table.host)
    assert (table.state.narrated, table.member(table.host).place) == (False, "spectator")


def test_a_living_room_waits_for_its_narrator_until_the_host_resumes_without_them(narrated):
    table = narrated(living_room=True)
    table.fall_silent(table.host)
    assert (table.match.pause, table.state.narrated) == ("narrator", True)
    hosting.set_paused(table.code, table.users[1].pk, False)
    assert (table.match.pause, table.state.narrated) == ("", False)


def test_a_host_who_leaves_at_night_is_replaced_at_dawn(party):
    table = party("bear-game", people=7).start()
    table.vote_out(next(user for user in table.with_role("human") if user != table.host))
    membership.leave(table.code, table.host.pk)
    assert "new_host" not in table.notices()
    assert "new_host" in table.reach("discussion").notices()


def test_a_table_that_everyone_left_pauses_and_goes_on_when_one_returns(party):
    table = party(turn_seconds=300).start()
    table.fall_silent(*table.users)
    assert (table.match.pause, table.match.wake_at) == ("empty", None)
    table.wait(3000)
    presence.keep_alive([table.member(table.host).pk])
    assert table.notices() == ["paused", "resumed"]
    assert table.step.number == 1


def test_a_deserted_table_is_closed_and_later_deleted_but_its_matches_stay(party):
    played = party(people=1).start().finish()
    table, busy = party(people=[person("Ben")]).start(), party(people=[person("Cy")])
    table.wait(2 * 3600 + 1)
    presence.keep_alive([busy.member(busy.host).pk])
    clean_up.close_deserted_tables()
    assert [each.lobby.status for each in (played, table, busy)] == ["closed", "closed", "open"]
    table.wait(31 * 24 * 3600)
    clean_up.delete_leftovers()
    assert [each.code for each in Lobby.objects.all()] == [busy.code]
    assert sorted(Match.objects.values_list("status", flat=True)) == ["abandoned", "finished"]


def test_old_guests_are_deleted_and_accounts_are_not(party):
    table = party(people=[person("Ann"), person("Guest", is_guest=True)])
    User.objects.update(last_seen=table.lobby.created_at)
    table.wait(100 * 24 * 3600)
    clean_up.delete_leftovers()
    assert list(User.objects.all()) == [table.host]


def test_marks_stand_still_from_dusk_to_dawn(party):
    table = party("bear-game", people=7).start()
    out, leaver, sleeper = [user for user in table.with_role("human") + table.with_role("guru") if user != table.host][
        :3
    ]
    table.vote_out(out)
    dusk, log = marks(table), table.page(table.host)["log"]
    membership.leave(table.code, leaver.pk)
    table.fall_silent(sleeper, seconds=26)
    assert (marks(table), table.page(table.host)["log"]) == (dusk, log)
    table.reach("discussion")
    assert marks(table)[table.player(leaver).seat] == (False, True)
    assert marks(table)[table.player(sleeper).seat] == (False, False)
