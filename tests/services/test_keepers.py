"""A keeper can always manage their table, and nobody becomes one unasked."""

from importlib import import_module, resources
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import call_command
from django.test import Client

from accounts.guests import merge_guest
from accounts.models import User
from accounts.profiles import delete_account
from games.models import GameNight, Lobby, Member
from games.services.kept import keepers
from games.services.lobby import hosting
from games.services.seats import invitations, seat_links, seat_requests
from tests.services.test_regulars import ask, days_pass, guest, plan, rested, season  # noqa: F401
from tests.support.tables import person, refused, signed_in


def kept(party, *people):
    table = party(people=people)
    keepers.keep(table.code, table.host.pk, "Fridays")
    return table


def carry(table, user):
    seat_links.use(seat_links.new_token(table.member(user)), (phone := guest("Phone")).pk)
    return phone


def test_keeping_follows_a_guests_seat_that_is_asked_for(party):
    table, phone = kept(party, guest("Ann"), guest("Ben")), guest("New")
    table.fall_silent(table.host)
    seat_requests.agree(table.code, table.users[1].pk, ask(table, 1, phone))
    assert table.lobby.keeper == phone


def test_at_a_rested_table_only_a_host_who_knows_the_keeper_gives_it_back(rested):  # noqa: F811
    table, ben, stranger, phone = rested, rested.users[1], guest("Zed"), guest("New")
    request = ask(table, 1, phone)
    table.join(stranger), table.join(ben)
    with refused(table, "not_the_host"):
        seat_requests.agree(table.code, stranger.pk, request)
    hosting.hand_over(table.code, stranger.pk, 2)
    assert "Keeping this table goes with the seat." in table.page(ben)["tools"]
    seat_requests.agree(table.code, ben.pk, request)
    assert (table.lobby.keeper, table.member(phone).name) == (phone, "Ann")


def test_a_keeper_is_listed_and_let_in_after_a_lock_a_moved_seat_a_rest_and_a_new_code(party):
    table = kept(party, person("Ann"), person("Ben"))
    ann, old = signed_in(table.host), f"/t/{table.code}/"
    invitations.set_locked(table.code, table.host.pk, True)
    carry(table, table.host)
    days_pass(table, 7)
    table.code = invitations.change_code(table.code, table.host.pk)
    assert table.code in ann.get("/").text
    assert ann.get(f"{old}night/").status_code == 200
    assert ann.post(old, {"name": "Ann"}).url == f"/t/{table.code}/"
    assert (table.member(table.host).number, table.lobby.host) == (1, table.host)
    assert signed_in(table.users[1]).get(old).status_code == 410


def test_a_keeper_gets_in_beside_the_browser_that_has_their_seat(party):
    table = kept(party, person("Ann"))
    carry(table, table.host)
    assert table.member(table.join(table.host)).name == "Ann 2"


def test_a_keeper_does_not_inherit_a_guests_ban(party):
    table = kept(party, person("Ann"), guest("Tablet"))
    hosting.remove(table.code, table.host.pk, 2, ban=True)
    merge_guest(table.users[1], table.host)
    member = table.member(table.host)
    assert (member.banned, member.place, table.lobby.keeper) == (False, "player", table.host)


def hand_over(table):
    table.join(table.host), table.join(table.users[1])
    hosting.hand_over(table.code, table.host.pk, 2)


@pytest.mark.parametrize("leave", [lambda t: t.host.ban("Rude"), lambda t: delete_account(t.host), hand_over])
def test_a_table_waits_with_its_season_for_a_host_who_chooses_to_keep_it(rested, leave):  # noqa: F811
    table, cy = rested, rested.users[2]
    plan(table)
    leave(table)
    days_pass(table, 30)
    assert (table.lobby.keeper, table.lobby.host, table.lobby.status) == (None, None, "open")
    assert "Fridays" not in signed_in(cy).get("/").text
    with refused(table, "name_taken"):
        table.join(guest("Ben"))
    assert "This table has no keeper." in table.page(table.join(cy))["tools"]
    keepers.keep(table.code, cy.pk)
    assert (table.lobby.keeper, len(season(table)), GameNight.objects.count()) == (cy, 3, 1)


def test_a_banned_keeper_whose_seat_has_moved_keeps_nothing(party):
    table = kept(party, person("Ann"))
    carry(table, table.host)
    table.host.ban("Rude")
    assert table.lobby.keeper is None


def test_staff_rename_a_table(party):
    table, staff = kept(party, person("Ann")), signed_in(person("Sue", is_staff=True, is_superuser=True))
    for name, stored in (("", "Fridays"), ("x" * 41, "Fridays"), ("Game night", "Game night")):
        staff.post("/admin/games/lobby/", {"action": "rename", "_selected_action": table.lobby.pk, "name": name})
        assert table.lobby.name == stored


def test_a_keepers_link_works_once_and_for_a_day(rested):  # noqa: F811
    def link():
        call_command("keeper_links", stdout=(printed := StringIO()))
        return printed.getvalue().split()[-1]

    stale = link()
    rested.wait(25 * 3600)
    fresh = link()
    assert [Client().post(address).status_code for address in (stale, fresh, fresh)] == [410, 302, 410]
    assert rested.lobby.keeper == rested.lobby.members.get(name="Ann").user != rested.host


def test_the_migration_lets_stored_keepers_in(party):
    lost, banned = kept(party, guest("Ann")), kept(party, person("Ben"), person("Cy"))
    phone = carry(lost, lost.host)
    Lobby.objects.filter(code=lost.code).update(keeper=lost.host)
    Member.objects.filter(user=banned.host).update(banned=True, removed=True)
    Member.objects.update(coming_at=lost.lobby.created_at)
    User.objects.filter(display_name="Cy").update(is_active=False)
    [migration] = resources.files("games.migrations").glob("*_let_keepers_in.py")
    import_module(f"games.migrations.{migration.stem}").let_keepers_in(apps, None)
    assert (lost.lobby.keeper, banned.member(banned.host).banned) == (phone, False)
    assert Member.objects.get(coming_at=None).name == "Cy"
