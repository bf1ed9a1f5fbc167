"""A regular has one record at a kept table, from any browser."""

from datetime import date, time

import pytest
from django.test import Client
from django.urls import reverse

from accounts.guests import merge_guest
from accounts.models import User
from accounts.profiles import delete_account, update_profile
from games import tasks
from games.models import Evening, Match, Member, Notebook, SeatRequest
from games.services.kept import game_nights, keepers
from games.services.lobby import hosting, membership
from games.services.seats import invitations, seat_requests
from games.snapshots.evening import read_evening, standings
from games.snapshots.seasons import season_standings
from tests.support.tables import person, refused, signed_in

POLL = {"HX-Request": "true"}


def guest(name):
    return person(name, is_guest=True)


def days_pass(table, days):
    table.wait(days * 24 * 3600)
    tasks.check_absences()
    tasks.delete_leftovers()


def plan(table):
    game_nights.plan(table.code, table.lobby.keeper_id, date(2030, 3, 1), time(20), "UTC", weekly=True)


def season(table):
    """Each row's name and matches."""
    return sorted((total.name, total.matches) for total in season_standings(table.lobby, slice(None)))


def ask(table, number, user):
    seat_requests.ask(table.code, user.pk, number)
    return SeatRequest.objects.get(user=user).pk


def join_records(table, one, other, by=None):
    return signed_in(by or table.host).post(f"/t/{table.code}/regulars/", {"one": one, "other": other})


@pytest.fixture
def rested(party):
    """Ann keeps it. She, Ben and Cy are guests, and played one race a week ago."""
    table = party(people=[guest("Ann"), guest("Ben"), guest("Cy")], end_line=300)
    keepers.keep(table.code, table.host.pk, "Fridays")
    days_pass(table.start().finish(), 7)
    return table


def test_no_way_in_takes_a_regulars_name(rested, monkeypatch):
    table, dee = rested, guest("Dee")
    plan(table)
    for attempt in (lambda: table.join(guest("ben")), lambda: game_nights.answer(table.code, guest("X"), True, "BEN")):
        with refused(table, "name_taken"):
            attempt()
    table.join(dee)
    with refused(table, "name_taken"):
        membership.rename(table.code, dee.pk, "Ben", "")
    update_profile(dee, display_name="Ben")
    monkeypatch.setattr("games.services.seats.places.suggested_names", lambda beside: iter(["Ben", "Acorn"]))
    hosting.add_bots(table.code, dee.pk)
    table.join(table.users[1])
    assert [member.name for member in table.lobby.members.all()] == ["Ann", "Ben", "Cy", "Dee", "Acorn"]


def test_a_regular_whose_browser_becomes_the_screen_keeps_their_name(rested):
    membership.join_as_screen(rested.code, rested.users[1])
    assert season(rested) == [("Ann", 1), ("Ben", 1), ("Cy", 1)]


def test_a_player_with_no_device_comes_back_to_their_own_record(party):
    table = party("bear-game", narrator="person")
    keepers.keep(table.code, table.host.pk, "Fridays")
    hosting.add_deviceless(table.code, table.host.pk, "Gran")
    hosting.remove(table.code, table.host.pk, 3)
    hosting.add_deviceless(table.code, table.host.pk, "Gran")
    assert list(table.lobby.members.filter(name="Gran").values_list("number", "place")) == [(3, "player")]


def test_a_regular_plays_on_while_the_keeper_is_away_and_the_points_are_added(rested):
    table, ann, cy, phone = rested, rested.users[0], rested.users[2], guest("Benny")
    request = ask(table, 2, phone)
    table.join(cy), table.join(phone)
    assert "give-seat" not in table.page(cy)["tools"]
    for answer in (seat_requests.agree, seat_requests.decline):
        with refused(table, "not_the_host"):
            answer(table.code, cy.pk, request)
    days_pass(table.start().finish(), 30)
    assert "give-seat" in table.page(table.join(ann))["tools"]
    seat_requests.agree(table.code, ann.pk, request)
    assert season(table) == [("Ann", 1), ("Ben", 2), ("Cy", 2)]
    assert (table.member(phone).name, table.users[1].memberships.exists()) == ("Ben", False)


def test_a_request_ends_when_the_regular_comes_in_their_own_browser(rested):
    request = ask(rested, 2, guest("Stranger"))
    rested.wait(60)
    membership.leave(rested.code, rested.join(rested.users[1]).pk)
    with refused(rested, "no_such_request"):
        seat_requests.agree(rested.code, rested.host.pk, request)


def test_a_locked_table_lists_no_regulars_and_an_account_cannot_be_asked_for(rested, client):
    invitations.set_locked(rested.code, rested.host.pk, True)
    User.objects.filter(display_name="Cy").update(is_guest=False)
    address = f"/t/{rested.code}/ask/"
    assert address in client.get(f"/t/{rested.code}/").text
    offered = ['name="member"' in client.get(address, {"name": name}).text for name in ("", "ben", "Cy")]
    assert offered == [False, True, False]
    with refused(rested, "seat_gone"):
        ask(rested, 3, guest("Stranger"))


def test_two_stored_regulars_of_one_name_both_get_in_and_the_keeper_joins_them(rested):
    table, (_, ben, twin) = rested, rested.users
    Member.objects.filter(user=twin).update(name="Ben", name_key="ben")
    awarded = [bool(award.winners) for award in read_evening(Evening.objects.get()).awards]
    for user in (twin, ben):
        assert signed_in(user).post(f"/t/{table.code}/", {"name": "Ben"}).status_code == 302
    assert season(table) == [("Ann", 1), ("Ben", 1), ("Ben 2", 1)]
    membership.leave(table.code, twin.pk)
    refusals = join_records(table, 2, 3, by=ben), join_records(table, 2, 2), join_records(table, 2, 9)
    assert [response.status_code for response in refusals] == [403, 409, 422]
    assert join_records(table, 3, 2).status_code == 302
    assert (season(table), table.member(ben).place) == ([("Ann", 1), ("Ben", 1)], "player")
    assert [bool(award.winners) for award in read_evening(Evening.objects.get()).awards] == awarded


def test_namesakes_from_before_a_table_was_kept_are_told_apart(party):
    table = party(people=2)
    membership.leave(table.code, table.users[1].pk)
    table.join(guest("Ben"))
    keepers.keep(table.code, table.host.pk, "Fridays")
    assert [member.name for member in table.lobby.members.all()] == ["Ann", "Ben 2", "Ben"]


def test_someone_who_played_one_match_as_guest_and_as_account_is_listed_once(party):
    table = party(people=[person("Ann"), person("Ben"), guest("Benny")], end_line=300).start().finish()
    merge_guest(table.users[2], table.users[1])
    assert season(table) == [("Ann", 1), ("Ben", 1)]


def test_removed_and_banned_people_are_not_coming(rested):
    table, (ann, ben, cy), troll = rested, rested.users, guest("Dee")
    plan(table)
    for user in (ben, cy, troll):
        game_nights.answer(table.code, user, True, user.display_name)
    hosting.remove(table.code, ann.pk, 4)
    cy.ban("Rude")
    assert [member.name for member in table.lobby.members.exclude(coming_at=None)] == ["Ben"]
    table.join(guest("Dee"))  # the name is free, and someone else hosts tonight
    hosting.remove(table.code, ann.pk, 2)
    game_nights.answer(table.code, troll, True)
    assert [member.name for member in table.lobby.members.exclude(coming_at=None)] == ["Dee 2"]


@pytest.mark.parametrize("answer", [seat_requests.agree, seat_requests.decline])
def test_someone_who_waits_learns_a_new_code_only_with_a_yes(party, client, answer):
    table = party(people=2)
    table.fall_silent(table.users[1])
    address = f"/t/{table.code}/ask/"
    client.post(address, {"member": 2})
    table.code = invitations.change_code(table.code, table.host.pk)
    assert client.get(address, headers=POLL).status_code == 204
    assert table.code not in client.get(address).text
    answer(table.code, table.host.pk, SeatRequest.objects.get().pk)
    polled, reloaded = client.get(address, headers=POLL), client.get(address)
    if answer is seat_requests.agree:
        assert polled["HX-Redirect"] == reloaded.url == f"/t/{table.code}/"
    else:
        assert (polled["HX-Refresh"], reloaded.status_code) == ("true", 410)


def test_only_a_requested_deletion_blanks_a_name(party):
    table = party(people=[person("Ann"), guest("Ben"), guest("Cy")], end_line=300).start().finish()
    match, evening, narrator = table.match, Evening.objects.get(), guest("Dee")
    Match.objects.update(narrator=narrator)
    Notebook.objects.create(match=match, user=narrator, name="Dee", guesses=[[0]])
    delete_account(table.users[2])
    table.wait(100 * 24 * 3600)
    tasks.check_absences()
    tasks.delete_leftovers()
    assert not User.objects.filter(is_guest=True).exists()
    assert [player.name for player in match.players.all()] == ["Ann", "Ben", ""]
    assert sorted(total.name for total in standings(evening)) == ["", "Ann", "Ben"]
    assert Notebook.objects.get().name == "Dee"
    Notebook.objects.all().delete()
    assert ">Dee</bdi>" in Client().get(reverse("match", args=[match.public_id])).text


def test_an_expired_regular_keeps_their_row_and_can_ask_for_it(rested):
    table = rested
    for _ in range(2):
        User.objects.filter(pk=table.host.pk).update(is_guest=False)
        table.join(table.host)
        days_pass(table, 100)
    assert not User.objects.filter(display_name="Ben").exists()
    assert season(table) == [("Ann", 1), ("Ben", 1), ("Cy", 1)]
    seat_requests.agree(table.code, table.host.pk, ask(table, 2, phone := guest("New")))
    assert table.member(phone).name == "Ben"
