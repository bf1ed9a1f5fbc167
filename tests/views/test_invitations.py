"""A link's preview, a locked table, and a new code."""

import re
from html import unescape

import pytest
from django.contrib.staticfiles import finders
from django.test import Client
from PIL import Image

from games.live.hub import NOT_AT_TABLE
from games.live.watchdog import WATCHDOG
from games.models import FormerCode, Lobby
from games.services.lobby import hosting, membership
from games.services.match import play
from games.services.seats import invitations
from tests.support.cookies import cookie_name
from tests.support.tables import every_row, person, refused, signed_in


def post(table, user, action, **fields):
    return signed_in(user).post(f"/t/{table.code}/{action}/", fields)


def preview_of(response):
    return {name: unescape(text) for name, text in re.findall(r'property="og:(\S+)" content="([^"]*)"', response.text)}


@pytest.mark.parametrize("state", ["open", "playing", "locked"])
def test_a_link_previews_and_creates_nothing(party, client, settings, state):
    settings.SITE_URL, settings.ALLOWED_HOSTS = "https://bears.example", ["localhost"]
    table = party()
    Lobby.objects.update(name='"Friday" <b>', locked=state == "locked")
    membership.rename(table.code, table.host.pk, 'A"nn <i>', "")
    if state == "playing":
        table.start()
    before, path = every_row(), f"/t/{table.code}/"
    assert client.head(path, HTTP_HOST="localhost").status_code == 200
    page = client.get(path, HTTP_HOST="localhost")
    assert every_row() == before
    assert not cookie_name(client.cookies, "sessionid")
    preview = preview_of(page)
    assert (preview["title"], preview["url"]) == ('"Friday" <b>', f"https://bears.example{path}")
    assert preview["description"].startswith('A"nn <i> invites you to play Bear Rush.')
    picture = re.fullmatch(r"https://bears.example/static/([^?]+).*", preview["image"])[1]
    with Image.open(finders.find(picture)) as image:
        assert image.size == (int(preview["image:width"]), int(preview["image:height"]))


@pytest.mark.parametrize("path", ["", "screen/"])
def test_a_banned_guest_cannot_come_back_to_a_locked_table_from_a_private_window(party, path):
    table = party(options={"is_public": True})
    hosting.remove(table.code, table.host.pk, 2, ban=True)
    assert post(table, table.host, "lock", on=1).status_code == 204
    private, before = Client(), every_row()
    answer = private.post(f"/t/{table.code}/{path}", {"name": "Not Ben"})
    assert (answer.status_code, "The host has locked this table" in answer.text) == (409, True)
    assert every_row() == before
    assert table.code not in private.get("/").text
    post(table, table.host, "lock", on=0)
    assert private.post(f"/t/{table.code}/{path}", {"name": "Not Ben"}).status_code == 302


def test_a_locked_table_lets_back_who_left_but_not_who_was_removed(party):
    table = party(people=3)
    _, ben, cy = table.users
    invitations.set_locked(table.code, table.host.pk, True)
    membership.leave(table.code, ben.pk)
    hosting.remove(table.code, table.host.pk, 3)
    table.join(ben)
    for outsider in (cy, person("Dee")):
        with refused(table, "locked"):
            table.join(outsider, "spectator")


def test_a_new_code_leads_on_only_those_at_the_table(party):
    table = party(people=4)
    _, ben, cy, dee = table.users
    old, tv = table.code, table.join(person("TV"), "screen")
    hosting.remove(old, table.host.pk, 3, ban=True)
    membership.leave(old, dee.pk)
    for _ in range(2):
        assert post(table, table.host, "new-code", replacing=old).status_code == 204
    new = table.code = Lobby.objects.get().code
    assert (new != old, FormerCode.objects.count()) == (True, 1)
    assert signed_in(ben).get(f"/t/{old}/").url == f"/t/{new}/"
    assert signed_in(tv).get(f"/t/{old}/screen/").url == f"/t/{new}/screen/"
    assert signed_in(ben).get(f"/t/{old}/live/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    for outsider in (Client(), signed_in(cy), signed_in(dee)):
        before = every_row()
        for answer in (outsider.get(f"/t/{old}/screen/"), outsider.post(f"/t/{old}/", {"name": "Zed"})):
            assert (answer.status_code, "This table has a new code" in answer.text) == (410, True)
            assert new not in answer.text + outsider.get("/").text
        assert every_row() == before
    with refused(table, "code_changed"):
        membership.join(old, dee, "Dee", "fox")
    table.join(dee)


def test_a_move_on_its_way_counts_once_across_a_new_code(party):
    table = party("bear-game", people=5).start().reach("vote")
    old, ben, step = table.code, table.users[1], table.step.number
    first, second = (play.Move("vote", step, target=seat, id=f"for-{seat}") for seat in (0, 2))
    play.make_move(old, ben.pk, first)
    table.code = invitations.change_code(old, table.host.pk)
    logged = table.match.log_length
    play.make_move(old, table.users[3].pk, second)
    assert table.match.log_length == logged + 1
    table.move(ben, "vote", target=2)
    logged = table.match.log_length
    play.make_move(table.code, ben.pk, first)
    assert table.match.log_length == logged


def test_a_hub_that_missed_the_new_code_still_sends_its_pages_on(party, audience):
    table = party()
    pages = audience(table.code)
    page = pages.open(table.host)
    Lobby.objects.update(code="CDFHJK")
    pages.loop.run_until_complete(WATCHDOG.repair_pushes())
    assert page.closed == NOT_AT_TABLE


def test_a_table_remembers_only_its_latest_codes(party, client):
    table = party()
    codes = [table.code]
    for _ in range(invitations.FORMER_CODES_KEPT + 1):
        codes.append(invitations.change_code(codes[-1], table.host.pk))
    assert [client.get(f"/t/{code}/").status_code for code in (*codes[:2], codes[-1])] == [404, 410, 200]


def test_the_host_admin_locks_hides_and_changes_the_code(party):
    table = party().start()
    host, address = signed_in(table.host), f"/host/games/lobby/{table.lobby.pk}/"
    for action in ("lock", "hide-code", "new-code"):
        page = host.post(f"{address}do/{action}/", {"on": 1}, follow=True).text
    row = Lobby.objects.get()
    assert (row.locked, row.code_hidden, row.code != table.code) == (True, True, True)
    assert all(words in page for words in ("Unlock the table", "Show the code on the TV", f"/t/{row.code}/"))
