"""The name and avatar that someone gets at a table, and what they are told when they are no longer at it."""

import re

import pytest
from django.test import Client

from accounts.avatars import AVATARS
from accounts.models import User
from accounts.profiles import update_profile
from games.models import Member
from games.models.lobby import MAX_SEATS
from games.services.lobby import hosting, membership
from tests.support.tables import person, refused, signed_in


def looks(table, user):
    member = table.member(user)
    return member.name, member.avatar


def pawns(table):
    return list(table.lobby.members.filter(place="player").values_list("avatar", flat=True))


@pytest.fixture
def guest(db):
    return person("Gil", is_guest=True)


def test_a_refused_name_changes_nothing_anywhere(party, guest):
    own, other = party(people=[guest]), party(people=1)
    assert signed_in(guest).post(f"/t/{other.code}/", {"name": "Ann", "avatar": "owl"}).status_code == 409
    guest.refresh_from_db()
    assert (guest.display_name, guest.avatar) == looks(own, guest) == ("Gil", "fox")


def test_a_guests_name_at_one_table_is_offered_at_the_next_but_renames_no_other(party, guest):
    first, second, client = party(people=[guest]), party(people=1), signed_in(guest)
    client.post(f"/t/{second.code}/", {"name": "Captain", "avatar": "owl"})
    client.post(f"/t/{second.code}/rename/", {"name": "Major"})
    assert (looks(first, guest), looks(second, guest)) == (("Gil", "fox"), ("Major", "owl"))
    assert 'value="Major"' in client.get(f"/t/{party(people=1).code}/").text


def test_only_what_is_edited_on_the_account_reaches_a_table(party):
    table, zoe = party(people=1), person("Zoe")
    client = signed_in(zoe)
    client.post(f"/t/{table.code}/", {"name": "Captain", "avatar": "owl"})
    client.post("/accounts/language/", {"language": "es"})
    assert looks(table, zoe) == ("Captain", "owl")
    client.post("/accounts/settings/", {"display_name": "Zoe", "avatar": "hare", "language": "es"})
    assert looks(table, zoe) == ("Captain", "hare")
    client.post("/accounts/settings/", {"display_name": "Zo", "avatar": "hare", "language": "es"})
    client.post("/accounts/settings/", {"display_name": "Zo", "avatar": "fox", "language": "es"})  # the host's
    assert looks(table, zoe) == ("Zo", "hare")


def test_a_settings_page_left_open_saves_only_what_is_edited_on_it(guest):
    client = signed_in(guest)
    shown = dict(re.findall(r'name="(initial-\w+)"(?: value="([^"]*)")?', client.get("/accounts/settings/").text))
    update_profile(guest, display_name="Captain", language="es")
    client.post("/accounts/settings/", {**shown, "display_name": "Gil", "avatar": "owl", "language": ""})
    assert User.objects.values_list("display_name", "avatar", "language").get() == ("Captain", "owl", "es")


def test_a_full_table_that_kept_the_offered_avatar_has_no_two_alike(party):
    table, phones = party(people=1), [Client() for _ in range(MAX_SEATS - 1)]
    for number, phone in enumerate(phones):
        phone.post(f"/t/{table.code}/", {"name": f"Friend {number}", "avatar": "owl", "offered": "owl"})
    assert sorted(pawns(table)) == sorted(AVATARS)
    assert "took that avatar first" not in phones[0].get(f"/t/{table.code}/").text
    assert "took that avatar first. Yours is: Hare." in phones[1].get(f"/t/{table.code}/").text


def test_choosing_a_taken_avatar_is_refused_and_keeps_the_name(party, client):
    table = party(people=1)
    assert re.search(r'value="fox"[^>]* disabled', client.get(f"/t/{table.code}/").text)
    page = client.post(f"/t/{table.code}/", {"name": "Zoe", "avatar": "fox", "offered": "owl"})
    assert (page.status_code, list(page.context["form"].errors), pawns(table)) == (409, ["avatar"], ["fox"])
    assert 'value="Zoe"' in page.text
    ben = table.join(person("Ben"))
    with refused(table, "avatar_taken"):
        membership.rename(table.code, ben.pk, "Benny", "fox")


def test_a_program_that_posts_a_taken_avatar_is_seated_with_another(party, client):
    table = party(people=1)
    assert client.post(f"/t/{table.code}/", {"name": "Zoe", "avatar": "fox"}).status_code == 302
    assert pawns(table) == ["fox", "owl"]


def test_a_spectator_or_a_leaver_who_sits_down_gets_a_free_avatar(party):
    table = party(people=2)
    watcher = table.join(person("Cy"), "spectator")
    membership.leave(table.code, table.users[1].pk)
    membership.change_place(table.code, watcher.pk, "player")
    table.join(table.users[1])
    assert pawns(table) == ["fox", "owl", "hare"]


def test_a_narrator_who_is_sent_back_to_a_seat_gets_a_free_avatar(party):
    table = party("bear-game", people=2, narrator="person")
    hosting.configure(table.code, table.host.pk, {"narrator": "site"})
    assert pawns(table) == ["owl", "fox"]


def test_a_bot_gives_its_avatar_up(party):
    table = party(people=1, bots=MAX_SEATS - 1)
    membership.rename(table.code, table.host.pk, "Ann", "swan")
    assert (looks(table, table.host), sorted(pawns(table))) == (("Ann", "swan"), sorted(AVATARS))


def test_a_look_alike_cannot_sit_beside_a_name(party):
    table = party(people=2)
    with refused(table, "name_taken"):
        table.join(person("\u0410nn"))
    with refused(table, "name_taken"):
        membership.rename(table.code, table.host.pk, "B\u0435n", "")


def test_look_alikes_who_already_sit_together_play_on(party):
    table = party(people=2)
    twin = table.users[1]
    Member.objects.filter(user=twin).update(name="\u0410nn", name_key="\u0430nn", avatar="fox")
    membership.rename(table.code, twin.pk, "\u0410nn", "fox")
    table.start()
    membership.leave(table.code, twin.pk)
    table.join(twin)
    assert (looks(table, twin), table.member(twin).place) == (("\u0410nn", "fox"), "player")


@pytest.mark.parametrize("page", ["", "screen/"])
def test_someone_removed_is_told_so_until_they_come_back(party, page):
    table = party(people=2)
    ben, address = table.users[1], f"/t/{table.code}/{page}"
    client = signed_in(ben)
    hosting.remove(table.code, table.host.pk, 2)
    assert all("The host removed you" in client.get(address).text for _reload in range(2))
    table.join(ben)
    membership.leave(table.code, ben.pk)
    assert "The host removed you" not in client.get(address).text


def test_the_home_page_links_only_to_a_seat_that_is_kept(party):
    table = party(people=3).start()
    _, leaver, removed = table.users
    watcher = table.join(person("Zoe"), "spectator")
    for user in (leaver, watcher):
        membership.leave(table.code, user.pk)
    hosting.remove(table.code, table.host.pk, 3)

    def linked(user):
        return f'action="/t/{table.code}/"' in signed_in(user).get("/").text

    assert [linked(user) for user in (leaver, removed, watcher)] == [True, False, False]
    table.join(leaver)
    assert "place has been kept" not in signed_in(leaver).get("/").text
