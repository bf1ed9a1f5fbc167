"""A kept table: how long it and its guests last, whose it is, and its seasons."""

import pytest
from django.conf import settings
from django.test import Client

from accounts.guests import merge_guest
from accounts.models import User
from accounts.profiles import delete_account
from games import tasks
from games.models import Lobby
from games.presenters.game_night import season
from games.services.kept import keepers
from games.services.lobby import hosting, membership
from games.services.seats import invitations
from tests.support.tables import person, refused, signed_in

QUICK = {"end_line": 300}


def keep(table):
    keepers.keep(table.code, table.host.pk, "Friday Bears")
    return table


def days_pass(table, days):
    table.wait(days * 24 * 3600)
    tasks.check_absences()
    tasks.delete_leftovers()


def guest_at(table, name):
    browser = Client()
    assert browser.post(f"/t/{table.code}/", {"name": name}).status_code == 302
    return browser


def test_the_link_and_its_guests_outlast_an_ordinary_table_and_its_guests(party):
    kept, ordinary = party(people=1), party(people=1)
    ben, cy = guest_at(kept, "Ben"), guest_at(ordinary, "Cy")
    keep(kept)
    assert "/night/summary/" in kept.page(User.objects.get(display_name="Ben"))["tools"]
    fetched = ben.get(f"/t/{kept.code}/night/summary/")
    assert fetched.cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 180 * 24 * 3600
    for _ in range(2):
        days_pass(kept, 179)
        assert 'value="Ben"' in ben.get(f"/t/{kept.code}/").text
        assert "Friday Bears" in ben.get("/").text
        assert ben.post(f"/t/{kept.code}/", {"name": "Ben"}).status_code == 302
        assert kept.lobby.members.count() == 2
    assert cy.get(f"/t/{ordinary.code}/").status_code == 404
    assert not User.objects.filter(display_name="Cy").exists()
    days_pass(kept, 181)
    assert ben.get(f"/t/{kept.code}/").status_code == 410
    assert not User.objects.filter(is_guest=True).exists()


def test_a_deserted_table_rests_once_and_next_deals_in_only_those_who_come(party):
    table = keep(party(people=3, bots=1)).start()
    days_pass(table, 7)
    rested = table.lobby
    assert (rested.status, rested.seated, table.match.status) == ("open", 1, "abandoned")
    table.join(tv := person("TV"), "screen")
    days_pass(table, 1)
    assert table.member(tv).place == "screen"
    table.join(table.users[2])
    table.start()
    assert [player.user for player in table.match.players.all()] == [table.users[2], None]
    days_pass(table, 1)
    assert (table.lobby.host, table.member(table.users[2]).place) == (table.host, "gone")


def test_whoever_comes_first_hosts_until_the_keeper_is_back_but_cannot_take_the_table(party):
    table = keep(party(people=3, **QUICK))
    ann, ben, cy = table.users
    membership.leave(table.code, ann.pk)
    assert (table.lobby.host, table.lobby.keeper) == (ben, ann)
    for attempt in (hosting.close, keepers.stop_keeping, keepers.keep, keepers.start_season, invitations.change_code):
        with refused(table, "not_the_host"):
            attempt(table.code, ben.pk)
    with refused(table, "the_keeper"):
        hosting.remove(table.code, ben.pk, 1, ban=True)
    assert "/close/" not in table.page(ben)["tools"]
    hosting.hand_over(table.code, ben.pk, 3)
    invitations.set_locked(table.code, cy.pk, True)
    table.start().join(ann, "spectator")
    assert table.lobby.host == cy
    assert (table.play_out().lobby.host, table.lobby.keeper) == (ann, ann)


def test_a_host_keeps_only_so_many_and_none_is_closed_to_make_room(party, settings):
    settings.TABLE_MAX_KEPT, settings.TABLE_MAX_HOSTED = 2, 3
    ann, ben = person("Ann"), person("Ben")
    first, _, third = keep(party(people=[ann])), keep(party(people=[ann])), party(people=[ann])
    with refused(third, "too_many_kept"):
        keep(third)
    keep(first)
    party(people=[ann])
    assert (first.lobby.status, third.lobby.status) == ("open", "closed")
    gift = keep(party(people=[ben, ann]))
    hosting.hand_over(gift.code, ben.pk, 2)
    with refused(gift, "too_many_kept"):
        keepers.keep(gift.code, ann.pk)
    hosting.close(first.code, ann.pk)
    keepers.keep(gift.code, ann.pk)
    assert (gift.lobby.host, gift.lobby.keeper) == (ann, ann)


def test_a_table_that_is_no_longer_kept_closes_two_hours_later(party):
    table = keep(party())
    days_pass(table, 7)
    keepers.stop_keeping(table.code, table.host.pk)
    days_pass(table, 1 / 24)
    assert table.lobby.status == "open"
    days_pass(table, 2 / 24)
    assert table.lobby.status == "closed"


def test_a_resting_table_follows_its_keeper_into_an_account_and_closes_with_its_last_person(party):
    guest, account = person("Ann", is_guest=True), person("Annie")
    table = keep(party(people=[guest]))
    days_pass(table, 7)
    merge_guest(guest, account)
    assert (table.lobby.host, table.lobby.keeper) == (account, account)
    delete_account(account)
    assert table.lobby.status == "closed"


def test_the_home_page_does_not_give_a_new_code_to_a_regular_who_was_away(party):
    table = keep(party())
    days_pass(table, 7)
    table.code = invitations.change_code(table.code, table.host.pk)
    assert [table.code in signed_in(user).get("/").text for user in table.users] == [True, False]


@pytest.mark.parametrize(("name", "code"), [("", "no_name"), ("x" * 41, "bad_name"), ("\u202eabc", "bad_name")])
def test_keeping_needs_a_good_name(party, name, code):
    table = party()
    assert signed_in(table.host).post(f"/t/{table.code}/keep/", {"on": 1, "name": name})["X-Refusal"] == code
    assert Lobby.objects.values_list("name", "keeper").get() == ("", None)


def test_a_season_adds_up_its_evenings_and_a_new_one_keeps_their_pages(party, client):
    table = keep(party(people=2, bots=1, **QUICK))
    for week in range(2):
        for user in table.users:
            table.join(user)
        table.start()
        assert season(table.lobby, None)["evenings"] == week
        with refused(table, "running"):
            keepers.start_season(table.code, table.host.pk)
        table.finish()
        days_pass(table, 7)
    shown, evenings = season(table.lobby, None), list(table.lobby.evenings.order_by("-pk"))
    earned = {n: sum(e.points.get(member_number=n).amount for e in evenings) for n in (1, 2)}
    assert {total.member: (total.points, total.evenings) for total in shown["standings"]} == {
        number: (points, 2) for number, points in earned.items()
    }
    assert shown["standings"][0].rank == 1
    for evening, winners in shown["past"]:
        assert evening.points.order_by("-amount")[0].member_number in [winner.number for winner in winners]
    keepers.start_season(table.code, table.host.pk)
    page = client.get(f"/t/{table.code}/").text
    assert "The standings begin with the first match." in page
    assert all(evening.get_absolute_url() in page for evening in evenings)
