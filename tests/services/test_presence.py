from accounts.models import User
from games.live.reading import read_table
from games.models import Lobby, Match
from games.services import clean_up, lobby, presence
from tests.support.tables import person


def marks(table):
    snapshot = read_table(table.code)
    return [(seat.online, seat.held) for seat in snapshot.play.seats]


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
    assert table.player(second).held
    presence.arrive(table.code, second.pk)
    assert not table.player(second).held


def test_a_silent_host_is_replaced(party):
    table = party()
    table.fall_silent(table.host)
    assert table.lobby.host == table.users[1]


def test_a_table_that_everyone_left_pauses_and_goes_on_when_one_returns(party):
    table = party(turn_seconds=300).start()
    table.fall_silent(*table.users)
    assert (table.match.pause, table.match.wake_at) == ("empty", None)
    table.wait(3000)
    presence.keep_alive([table.member(table.host).pk])
    assert table.notices() == ["paused", "resumed"]
    assert table.step.number == 1


def test_a_deserted_table_is_closed_and_later_deleted_but_its_matches_stay(party):
    played = party(people=1).start().play_out()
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
    lobby.leave(table.code, leaver.pk)
    table.fall_silent(sleeper, seconds=26)
    assert (marks(table), table.page(table.host)["log"]) == (dusk, log)
    table.reach("discussion")
    assert marks(table)[table.player(leaver).seat] == (False, True)
    assert marks(table)[table.player(sleeper).seat] == (False, False)
