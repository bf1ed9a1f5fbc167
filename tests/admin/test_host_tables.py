import re

import pytest
from django.urls import reverse

from accounts.models import User
from games.admin.host import controls
from games.models import Lobby, Member
from games.services.seats import presence
from tests.admin.conftest import filled, table_url
from tests.support.tables import person, stored

HTMX = {"HX-Request": "true"}


def do(client, table, action, **fields):
    return client.post(table_url(table, "act", action), fields, follow=True)


def test_a_visitor_continues_as_a_guest_to_where_they_were_going(client, db):
    welcome = client.get("/host/games/lobby/add/", follow=True)
    assert "Continue as a guest" in welcome.text
    assert "/accounts/login/?next=/host/games/lobby/add/" in welcome.text
    assert not User.objects.exists()
    assert "HX-Refresh" in client.get("/host/login/", headers=HTMX).headers
    assert "New table" in client.post(welcome.redirect_chain[-1][0], follow=True).text
    assert User.objects.get().is_guest


@pytest.mark.parametrize("elsewhere", ["//example.org/", "https://example.org/", "/\\example.org", "home", "/\0"])
def test_the_way_in_leads_only_to_this_site(client, db, elsewhere):
    assert client.post(reverse("host:login", query={"next": elsewhere})).url == "/host/"


@pytest.mark.parametrize(("game", "choice"), [("bear-rush", {"end_line": 450}), ("bear-game", {"healer": False})])
def test_a_guest_opens_a_table(signed_in, game, choice):
    ann = person("Ann", is_guest=True)
    page = signed_in(ann).post(
        f"/host/games/lobby/add/?game={game}", filled(Lobby(game=game), size=8, **choice), follow=True
    )
    lobby = Lobby.objects.get(host=ann, game=game, size=8)
    assert choice.items() <= lobby.settings.items()
    assert lobby.members.get().user == ann
    assert f"Table {lobby.code}" in page.text


def test_a_table_past_the_limit_is_refused_and_the_form_kept(party, signed_in, settings):
    table = party()
    settings.TABLE_MAX_HOSTED = 1
    page = signed_in(table.host).post("/host/games/lobby/add/", filled(table.lobby, end_line=777))
    assert "Close one first" in page.text and 'value="777"' in page.text
    assert Lobby.objects.count() == 1


def test_a_save_is_pushed_to_the_table(party, signed_in, monkeypatch, django_capture_on_commit_callbacks):
    table, pushed = party(), []
    monkeypatch.setattr("games.services.table.store.announce", lambda code, update: pushed.append(code))
    with django_capture_on_commit_callbacks(execute=True):
        page = signed_in(table.host).post(table_url(table), filled(table.lobby, end_line=450), follow=True)
    assert "Saved." in page.text
    assert (table.lobby.settings["end_line"], pushed) == (450, [table.code])


@pytest.mark.parametrize("end_line", ["299", "", "far", "4\0", "9" * 30, "9" * 5000])
def test_a_bad_end_line_is_refused_beside_its_field(party, signed_in, end_line):
    table = party()
    before = stored(table)
    page = signed_in(table.host).post(table_url(table), filled(table.lobby, end_line=end_line, turn_seconds=77))
    assert 'id="id_end_line_error"' in page.text and 'value="77"' in page.text
    assert "Nothing was saved" in page.text and "Saved." not in page.text
    assert stored(table) == before


def test_rules_are_frozen_once_a_match_starts(party, signed_in):
    table = party()
    host, typed = signed_in(table.host), filled(table.lobby, end_line=450)
    assert host.post(table_url(table), filled(table.lobby, end_line=400, _start="")).url == f"/t/{table.code}/"
    assert table.match.settings["end_line"] == 400
    shown = host.get(table_url(table)).text
    assert all("disabled" in fieldset for fieldset in re.findall("<fieldset[^>]*>", shown)) and "_save" not in shown
    late = host.post(table_url(table), typed)
    assert "Nothing was saved" in late.text and 'value="450"' in late.text
    assert table.lobby.settings["end_line"] == 400


def test_a_start_that_is_refused_says_why(party, signed_in):
    table = party("bear-game")
    page = signed_in(table.host).post(table_url(table), filled(table.lobby, _start=""), follow=True)
    assert "did not start. The Bear Game needs 4 to 24 players" in page.text


def test_seats_are_managed(party, signed_in):
    table = party(people=4)
    host, (ben, cy, dee) = signed_in(table.host), table.users[1:]
    do(host, table, "add-bots", count=2, level="easy")
    assert table.lobby.members.filter(kind="bot", bot_level="easy").count() == 2
    assert "Muted" in do(host, table, "mute", member=table.member(ben).number, on=1).text
    do(host, table, "remove", member=table.member(cy).number)
    assert "Lift the ban" in do(host, table, "ban", member=table.member(dee).number).text
    assert [(table.member(user).place, table.member(user).banned) for user in (cy, dee)] == [
        ("gone", False),
        ("gone", True),
    ]
    do(host, table, "lift-ban", member=table.member(dee).number)
    assert not table.member(dee).banned
    page = do(host, table, "hand-over", member=table.member(ben).number)
    assert "new host" in page.text and table.code not in page.text
    assert table.lobby.host == ben


@pytest.mark.parametrize(
    ("action", "fields", "reason"),
    [
        ("add-bots", {"count": 23, "level": "hard"}, "This table is full"),
        ("add-bots", {"count": 10**12, "level": "hard"}, "Bots to add"),
        ("add-bots", {"count": 1, "level": "genius"}, "Bot level"),
        ("remove", {"member": 1}, "someone other than yourself"),
        ("ban", {"member": "\0"}, "could not be read"),
        ("pause", {"on": 1}, "No game is being played"),
    ],
)
def test_a_refused_control_says_why_and_changes_nothing(party, signed_in, action, fields, reason):
    table = party()
    host, before = signed_in(table.host), stored(table)
    assert reason in do(host, table, action, **fields).text
    assert reason in host.post(table_url(table, "act", action), fields, headers=HTMX).text
    assert stored(table) == before


def test_pause_resume_end_and_close(party, signed_in):
    table = party(people=1, bots=1).start()
    host = signed_in(table.host)
    assert "Resume" in do(host, table, "pause", on=1).text
    assert table.match.pause == "host"
    do(host, table, "pause", on=0)
    assert table.match.paused_at is None
    do(host, table, "lobby")
    assert (table.match.status, table.lobby.status) == ("abandoned", "open")
    assert "The table is closed" in do(host, table, "close").text
    assert "Closed" in host.get(table_url(table)).text


def test_following_a_link_changes_nothing(party, signed_in):
    table = party().start()
    host, before = signed_in(table.host), stored(table)
    for action in controls.CONTROLS:
        assert host.get(table_url(table, "act", action), {"on": 1, "member": 2}).url == table_url(table)
    assert stored(table) == before


def test_a_ghost_hosts_powers_are_lent(party, signed_in):
    table = party("bear-game", people=7).start()
    table.vote_out(table.host)
    stand_in, ghost = table.lobby.acting_host, signed_in(table.host)
    shown = ghost.get(table_url(table)).text
    assert f'<bdi translate="no">{stand_in}</bdi> has the host\'s powers' in shown and "Pause" not in shown
    assert "Only the host can do that" in do(ghost, table, "pause", on=1).text
    assert table.code not in signed_in(stand_in).get(table_url(table), follow=True).text
    do(signed_in(stand_in), table, "pause", on=1)
    assert table.match.pause == "host"


def test_a_host_who_stays_in_the_admin_keeps_the_table(party, signed_in):
    table = party()
    host = signed_in(table.host)
    for _ in range(3):
        table.fall_silent(table.host, seconds=40)
        host.post(table_url(table, "live"))
    presence.notice_silences()
    assert (table.lobby.host, table.member(table.host).presence) == (table.host, Member.Presence.ONLINE)


def test_the_page_hears_of_new_players_and_of_the_end_of_a_match(party, signed_in):
    table = party()
    host, live = signed_in(table.host), table_url(table, "live")
    assert "HX-Trigger" not in host.post(live, {"seated": 2}).headers
    table.join(person("Zoe"))
    answer = host.post(live, {"seated": 2})
    assert "Zoe" in answer.text and "reseated" in answer.headers["HX-Trigger"]
    table.start()
    assert "HX-Refresh" not in host.post(live, {"frozen": 1}).headers
    table.finish()
    assert "HX-Refresh" in host.post(live, {"frozen": 1}).headers


def test_odds_follow_the_form_without_saving_it(party, signed_in):
    table = party(people=4)
    host, before = signed_in(table.host), stored(table)

    def odds(**changes):
        return host.post(f"/host/odds/?table={table.lobby.pk}", filled(table.lobby, **changes)).text

    assert "Switch to a Fair chase" in odds() and "For 4 players" in odds()
    fair = odds(preset="fair")
    assert 60 <= int(re.search(r"<dd>(\d+)%", fair)[1]) <= 90 and "Switch to a Fair chase" not in fair
    assert "For 12 players" in odds(players=12)
    assert "from 300 to 10000" in odds(end_line=299)
    assert "No odds yet" in odds(players=99)
    assert stored(table) == before


def test_odds_for_the_bear_game_name_a_mix_that_cannot_be_played(signed_in):
    host, draft = signed_in(person("Ann")), Lobby(game="bear-game")
    assert "The humans win" in host.post("/host/odds/?game=bear-game", filled(draft, players=7)).text
    assert "more humans than bears" in host.post("/host/odds/?game=bear-game", filled(draft, players=6, bears=3)).text
