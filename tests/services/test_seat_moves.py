"""Carrying a seat by link, and asking for a lost one."""

import re

import pytest
from django.test import Client

from accounts.guests import merge_guest
from accounts.models import User
from accounts.profiles import delete_account
from games import tasks
from games.live.hub import NOT_AT_TABLE
from games.models import Points, Rating, SeatMove, SeatRequest
from games.services.economy import shop
from games.services.kept import keepers
from games.services.lobby import hosting, membership
from games.services.match import notebooks
from games.services.seats import invitations, seat_links, seat_requests
from tests.support.tables import balance, person, refused, signed_in, stored


def link_of(table, user):
    return re.search(r"/seat/[^\"]+", signed_in(user).get(f"/t/{table.code}/carry/").text)[0]


def carry(table, user, taker=None):
    taker = taker or person("New", is_guest=True)
    seat_links.use(seat_links.new_token(table.member(user)), taker.pk)
    return taker


def ask(table, user, asker=None):
    asker = asker or person("New", is_guest=True)
    seat_requests.ask(table.code, asker.pk, table.member(user).number)
    return SeatRequest.objects.get(user=asker)


def agree(table, request, by=None):
    seat_requests.agree(table.code, (by or table.host).pk, request.pk)


@pytest.fixture
def game(party):
    return party("bear-game", people=6).start().reach("discussion")


def test_a_link_carries_the_seat_and_nothing_of_the_account(party, client):
    table = party(people=2).start()
    ben = table.users[1]
    shop.buy_dice(ben.pk, 2, "key")
    member, link, before = table.member(ben), link_of(table, ben), stored(table)
    for fetch in (client.head, client.get):  # as a chat app's preview does
        assert fetch(link).status_code == 200
    assert (stored(table), User.objects.count()) == (before, 2)
    assert table.code not in client.get(link).text

    assert client.post(link).url == f"/t/{table.code}/"
    guest = User.objects.get(is_guest=True)
    assert (table.member(guest), table.user_in(1), guest.display_name) == (member, guest, "Ben")
    assert (balance(ben), balance(guest)) == ((60, 2), (100, 0))
    assert "has moved to another device" in table.page(table.host)["log"]
    assert client.post(link).url == client.get(link).url == f"/t/{table.code}/"  # a second tap, and Back
    assert SeatMove.objects.count() == 1


def test_the_old_browser_is_shut_out_and_its_socket_closed(game, audience):
    ben, watching = game.users[1], audience(game.code)
    old_page = watching.open(ben)
    watching.pages.clear()  # the audience expects that none of its pages is closed
    watching.open(game.host)
    old_page.frames.clear()
    carry(game, ben)
    watching.pages.append(old_page)
    assert (old_page.closed, old_page.frames) == (NOT_AT_TABLE, [])
    with refused(game, "no_seat"):
        game.move(ben, "ready")
    browser = signed_in(ben)
    assert browser.get(f"/t/{game.code}/live/").status_code == 403
    assert "Your seat has moved to another device." in browser.get(f"/t/{game.code}/").text


def cut_short(table, link):
    return link[:-5] + "/"


def for_another_seat(table, link):
    ann, ben = (table.member(user) for user in table.users)
    return link.replace(f"/{ben.pk}-{ben.user_id}-", f"/{ann.pk}-{ann.user_id}-")


def there_and_back(table, link):
    carry(table, carry(table, table.users[1]), table.users[1])


@pytest.mark.parametrize(
    ("spoil", "status", "words"),
    [
        (cut_short, 404, "not a link to a seat"),
        (for_another_seat, 404, "not a link to a seat"),
        (lambda table, link: Client().post(link) and None, 410, "has been used"),
        (there_and_back, 410, "has been used"),
        (lambda table, link: table.wait(601), 410, "has expired"),
        (lambda table, link: hosting.remove(table.code, table.host.pk, 2, ban=True), 410, "has been given up"),
        (lambda table, link: hosting.close(table.code, table.host.pk), 410, "is closed"),
    ],
)
def test_a_link_that_does_not_work_says_why_and_changes_nothing(party, client, spoil, status, words):
    table = party(people=2)
    link = link_of(table, table.users[1])
    link = spoil(table, link) or link
    before = stored(table), User.objects.count()
    for response in (client.get(link), client.post(link)):
        assert (response.status_code, words in response.text) == (status, True)
    assert (stored(table), User.objects.count()) == before


def test_a_link_opened_where_it_was_made_is_not_spent(party, client):
    table = party(people=2)
    link = link_of(table, table.host)
    assert "Open the link in the other one" in signed_in(table.host).post(link).text
    assert client.post(link).status_code == 302
    assert table.lobby.host.is_guest
    assert "has moved to another device" in table.page(table.users[1])["tools"]


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_kept_table_goes_with_a_guests_link_but_stays_with_an_account(party, is_guest):
    table = party(people=[person("Ann", is_guest=is_guest)])
    keepers.keep(table.code, table.host.pk, "Fridays")
    new = carry(table, table.host)
    assert (table.lobby.host, table.lobby.keeper) == (new, new if is_guest else table.host)


def test_private_marks_go_with_the_seat(game):
    human, watcher = game.with_role("human")[-1], game.join(person("Watcher"), "spectator")
    target = (game.player(human).seat + 1) % 6
    notebooks.mark(game.code, human.pk, target, "suspected")
    notebooks.mark(game.code, watcher.pk, target, "trusted")
    carry(game, human, watcher)
    assert dict(game.match.notebooks.values_list("user", "marks")) == {
        watcher.pk: {str(target): "suspected"},
        human.pk: {},
    }


def test_a_narrator_carries_the_narration(party):
    table = party("bear-game", people=6, narrator="person").start()
    new = carry(table, table.host)
    assert (table.match.narrating_user_id, table.match.pause, table.lobby.in_charge_id) == (new.pk, "", new.pk)


def test_a_spectator_who_takes_a_seat_has_one_place_and_stays_muted(game):
    watcher = game.join(person("Watcher"), "spectator")
    hosting.set_muted(game.code, game.host.pk, 7, True)
    carry(game, game.users[1], watcher)
    assert (game.member(watcher).name, game.member(watcher).muted) == ("Ben", True)
    assert "Watcher" not in game.page(game.host)["people"]


def a_player(game):
    return game.users[2]


def a_leaver(game):
    membership.leave(game.code, game.users[2].pk)
    return game.users[2]


def a_removed_player_who_watches(game):
    hosting.remove(game.code, game.host.pk, 3)
    return game.join(game.users[2], "spectator")


def the_same_in_another_browser(game):
    return carry(game, a_removed_player_who_watches(game))


def a_former_holder(game):
    carry(game, game.users[2])
    return game.users[2]


def a_former_holder_who_signed_in(game):
    guest, account = carry(game, game.users[2]), person("Account")
    carry(game, guest)
    merge_guest(guest, account)
    return account


@pytest.mark.parametrize(
    "someone",
    [
        a_player,
        a_leaver,
        a_removed_player_who_watches,
        the_same_in_another_browser,
        a_former_holder,
        a_former_holder_who_signed_in,
    ],
)
def test_nobody_who_has_seen_another_role_can_take_a_seat(game, someone):
    taker, ben = someone(game), game.users[1]
    game.fall_silent(ben)
    for take in (carry, ask):
        with refused(game, "seen_a_role"):
            take(game, ben, taker)


def test_nor_can_a_narrator_whom_the_site_replaced(party):
    table = party("bear-game", people=6, narrator="person").start()
    table.fall_silent(table.host)
    assert table.match.narrator_left
    with refused(table, "seen_a_role"):
        carry(table, table.users[1], table.host)


def test_a_former_holder_can_take_their_own_seat_back(game):
    ben = game.users[1]
    carry(game, carry(game, ben), ben)
    assert game.user_in(1) == ben


def test_nobody_takes_a_second_seat_or_gets_round_a_ban(party):
    table = party(people=3)
    hosting.remove(table.code, table.host.pk, 3, ban=True)
    for taker, code in ((table.host, "two_seats"), (table.users[2], "banned")):
        with refused(table, code):
            carry(table, table.users[1], taker)


def test_a_lost_seat_is_asked_for_from_the_join_page_even_at_a_locked_table(game, client):
    ben, address = game.users[1], f"/t/{game.code}/ask/"
    assert address not in client.get(f"/t/{game.code}/").text
    assert address in client.post(f"/t/{game.code}/", {"name": "Ben", "place": "next"}).text
    assert "still in use" in client.post(address, {"member": 2}).text
    invitations.set_locked(game.code, game.host.pk, True)
    game.fall_silent(ben, seconds=30)
    assert address in client.get(f"/t/{game.code}/").text

    for _ in range(2):
        page = client.post(address, {"member": 2}, follow=True).text
    request = SeatRequest.objects.get()
    number = f">{request.check_number}<"
    assert number in page
    assert [number in "".join(game.page(user).values()) for user in game.users[:3]] == [True, False, False]
    assert client.get(address, headers={"HX-Request": "true"}).status_code == 204
    with refused(game, "in_contact"):
        agree(game, request)
    game.fall_silent(ben, seconds=61)
    with refused(game, "not_the_host"):
        agree(game, request, by=game.users[2])
    host, admin = signed_in(game.host), f"/host/games/lobby/{game.lobby.pk}/"
    assert number in host.get(f"{admin}change/").text
    host.post(f"{admin}do/give-seat/", {"request": request.pk})
    assert game.user_in(1) == request.user
    assert client.get(address, headers={"HX-Request": "true"})["HX-Redirect"] == f"/t/{game.code}/"
    with refused(game, "no_such_request"):
        agree(game, request)


def test_a_seat_whose_person_came_back_is_not_given_away(game):
    ben = game.users[1]
    game.fall_silent(ben)
    request = ask(game, ben)
    game.fall_silent(seconds=1)
    assert "give-seat" not in game.page(game.host)["tools"]
    with refused(game, "in_contact"):
        agree(game, request)


def test_a_seat_that_was_left_to_a_bot_is_played_again(game):
    membership.leave(game.code, game.users[1].pk)
    request = ask(game, game.users[1])
    agree(game, request)
    assert (game.player(request.user).held, game.member(request.user).place, game.state.bots) == (False, "player", ())


def test_at_night_the_answer_is_the_same_whoever_is_awake(party):
    table = party("bear-game", people=6).start()
    table.fall_silent(*table.users[1:3])
    requests = [ask(table, user) for user in table.users[1:3]]
    table.reach("bears").fall_silent(table.users[1], seconds=1)
    for request in requests:
        with refused(table, "hushed"):
            agree(table, request)
    assert [member.name for member in seat_requests.silent_places(table.lobby)] == ["Ben", "Cy"]


def test_refused_withdrawn_and_expired_requests_give_nothing(party, settings):
    settings.SEAT_MAX_REQUESTS = 3
    table = party(people=2)
    ben = table.users[1]
    table.fall_silent(ben)
    declined, withdrawn, expired = (ask(table, ben) for _ in range(3))
    with pytest.raises(Exception, match="3 requests"):
        ask(table, ben)
    seat_requests.decline(table.code, table.host.pk, declined.pk)
    seat_requests.withdraw(table.code, withdrawn.user_id)
    with refused(table, "declined"):
        ask(table, ben, declined.user)
    for request, seconds in ((declined, 0), (withdrawn, 0), (expired, 601)):
        table.wait(seconds)
        with refused(table, "no_such_request"):
            agree(table, request)
    tasks.delete_leftovers()
    assert not SeatRequest.objects.exists()


def test_a_stand_in_gives_a_guest_host_their_table_back_but_never_an_accounts(party):
    table = party(people=2)
    table.fall_silent(table.host)
    with refused(table, "host_has_account"):
        ask(table, table.host)
    User.objects.filter(pk=table.host.pk).update(is_guest=True)
    request = ask(table, table.host)
    agree(table, request, by=table.users[1])
    assert table.lobby.in_charge_id == table.lobby.host_id == request.user_id


def test_points_follow_the_seat_and_the_rating_stays_with_whoever_began(game):
    new = carry(game, game.users[1])
    for bear in game.with_role("bear"):
        game.vote_out(bear)
    assert game.match.status == "finished"
    assert Points.objects.get(member_number=2).player.user == new
    assert {rating.user for rating in Rating.objects.filter(matches=1)} == set(game.users)


def test_deleting_the_former_account_leaves_the_seat_alone(game):
    new = carry(game, game.users[1])
    delete_account(game.users[1])
    assert (game.player(new).name, game.player(new).removed, game.member(new).name) == ("Ben", False, "Ben")
