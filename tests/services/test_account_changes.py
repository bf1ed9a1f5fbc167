import pytest

from accounts.guests import merge_guest
from accounts.profiles import delete_account, update_profile
from games.models import ChatMessage, LedgerEntry, SavedPreset
from games.rules.contract import Refusal
from games.services.economy import shop
from games.services.lobby import hosting, membership, presets
from tests.support.tables import balance, person, refused


@pytest.fixture
def guest(db):
    return person("Guest", is_guest=True)


@pytest.fixture
def account(db):
    return person("Account")


def test_seats_hosting_history_and_winnings_move_to_the_account(party, guest, account):
    shop.wallet_of(account.pk)
    finished = party(people=[guest]).start().finish()
    won = finished.player(guest).honey
    running = party(people=[guest]).start()
    merge_guest(guest, account)
    running.move(account, "roll")
    assert (finished.player(account).name, running.lobby.host) == ("Guest", account)
    assert balance(account) == (100 + won, 0)


def test_dice_bought_with_a_second_welcome_gift_must_be_paid_for(guest, account):
    shop.buy_dice(account.pk, 3, "own")
    shop.buy_dice(guest.pk, 5, "as a guest")
    merge_guest(guest, account)
    assert balance(account) == (0, 5)
    assert sum(LedgerEntry.objects.values_list("honey", flat=True)) == 0


def test_never_two_seats_at_one_table(party, guest, account):
    table = party(people=[guest, account]).start()
    merge_guest(guest, account)
    seats = [(player.user, player.held) for player in table.match.players.all()]
    assert seats == [(None, True), (account, False)]
    assert (table.lobby.host, table.lobby.seated) == (account, 1)


def test_a_playing_guest_keeps_the_seat_when_the_account_was_only_watching(party, guest, account):
    table = party(people=[guest]).start()
    table.join(account, "spectator")
    merge_guest(guest, account)
    table.move(account, "roll")
    assert table.member(account).place == "player"


def test_signing_in_does_not_shake_off_a_ban(party, guest, account):
    table = party(people=[person("Host"), guest])
    hosting.remove(table.code, table.host.pk, 2, ban=True)
    merge_guest(guest, account)
    with refused(table, "banned"):
        table.join(account)


def test_a_deleted_account_leaves_the_others_matches_whole(party):
    table = party(people=2).start().finish()
    ann, ben = table.users
    first = table.match
    entries = first.log.count()
    table.start().say(ann, "goodbye")
    delete_account(ann)
    assert [str(player) for player in first.players.all()] == ["Former player 1", "Ben"]
    assert (first.log.count(), ChatMessage.objects.count(), table.lobby.host) == (entries, 0, ben)
    assert "Ann" not in "".join(table.page(ben).values())
    assert table.play_out().match.status == "finished"


def test_a_new_name_reaches_lobbies_but_not_running_games(party, account):
    waiting, running = party(people=[account]), party(people=[account]).start()
    update_profile(account, display_name="Renamed")
    assert (waiting.member(account).name, running.member(account).name) == ("Renamed", "Account")


def test_merged_presets_keep_their_settings_under_different_names(guest, account):
    long = "x" * 40
    kept = {account: {"Fast": 1, "Fast (2)": 2, "Same": 3, long: 4}, guest: {"fast": 5, "Same": 3, long: 6, "New": 7}}
    for owner, named in kept.items():
        for name, end_line in named.items():
            SavedPreset.objects.create(owner=owner, game="bear-rush", name=name, settings={"end_line": end_line})
    merge_guest(guest, account)
    merged = sorted((preset.settings["end_line"], preset.name) for preset in account.presets.all())
    assert [name for _, name in merged] == ["Fast", "Fast (2)", "Same", long, "fast (3)", "x" * 36 + " (2)", "New"]


def test_a_banned_user_leaves_every_table_and_is_neither_dealt_in_nor_paid(party, account):
    waiting = party(people=[account, person("Ann")])
    racing = party(people=[account, person("Ben"), person("Cy")]).start()
    before = balance(account)
    account.ban("Spam")
    assert [table.lobby.host for table in (waiting, racing)] == [waiting.users[1], racing.users[1]]
    assert [player.name for player in waiting.start().match.players.all()] == ["Ann"]
    assert racing.player(account).played_by_bot
    assert (racing.play_out().match.status, balance(account)) == ("finished", before)


def test_the_site_takes_over_from_a_banned_narrator(party):
    table = party("bear-game", people=6, narrator="person").start()
    table.host.ban("Spam")
    assert (table.match.narrating_user_id, table.lobby.host) == (None, table.users[1])


@pytest.mark.parametrize("go", [delete_account, lambda user: user.ban("Spam")], ids=["deleted", "banned"])
def test_a_table_gets_a_new_host_or_closes_even_when_nobody_is_in_contact(party, account, go):
    asleep, left = party(people=[account, person("Ann")]).start(), party(people=[account, person("Ben")]).start()
    alone = party(people=[account], bots=2).start()
    membership.leave(left.code, left.users[1].pk)
    asleep.fall_silent(asleep.users[1])
    go(account)
    assert [table.lobby.host for table in (asleep, left)] == [asleep.users[1], left.users[1]]
    assert (alone.lobby.status, alone.match.status) == ("closed", "abandoned")


def test_a_presets_name_must_be_visible(account):
    with pytest.raises(Refusal) as refusal:
        presets.save_preset(account.pk, "bear-rush", "\u2800\u3164", None)
    assert refusal.value.code == "no_name"
