import re

import pytest
from django.test import Client

from accounts.models import User
from games.models import Lobby
from games.services.lobby import hosting
from games.urls.actions import ACTIONS
from tests.support.tables import balance, person, signed_in, stored

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("game", "seats"), [("bear-rush", 4), ("bear-game", 7)])
def test_one_click_puts_a_first_time_visitor_in_a_running_game(client, game, seats):
    page = client.post("/play/", {"game": game, "preset": "classic"}, follow=True)
    lobby = Lobby.objects.get()
    assert page.redirect_chain == [(f"/t/{lobby.code}/", 302)]
    assert (lobby.status, lobby.match.players.count(), lobby.match.house_rules) == ("playing", seats, False)
    assert lobby.host.is_guest


def test_a_living_room_table_starts_with_prompts_and_the_ghosts_view_off(client):
    client.post("/tables/new/", {"game": "bear-game", "living_room": "on"})
    chosen = Lobby.objects.get().game_settings()
    assert (chosen.prompts, chosen.ghosts_see_all) == (False, False)


def test_a_pasted_link_or_a_sloppy_code_leads_to_the_table(client, party):
    table = party()
    for typed in (f"http://example.org/t/{table.code}/", f" {table.code[:3].lower()}-{table.code[3:]} "):
        assert client.get("/join/", {"code": typed}).url == f"/t/{table.code}/"


def test_an_unknown_code_is_explained_and_guessing_is_limited(client, party, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"code": (2, 600)}
    table = party()
    for _ in range(3):
        assert client.get(f"/t/{table.code}/").status_code == 200
    assert "no table with that code" in client.get("/t/CCCCCC/").text
    assert [client.get(f"/t/{code}/").status_code for code in ("DDDDDD", "FFFFFF", table.code)] == [404, 429, 429]


def test_twenty_four_phones_join_from_one_address(party):
    table = party(people=1)
    for number in range(23):
        assert Client().post(f"/t/{table.code}/", {"name": f"Phone {number}"}).status_code == 302
    late = Client().post(f"/t/{table.code}/", {"name": "One too many"})
    assert (table.lobby.seated, late.status_code) == (24, 409)
    assert "This table is full" in late.text


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" ", "Enter a name"), ("\u200b", "visible"), ("ann ", "already has that name"), ("Narrator", "reserved")],
)
def test_a_bad_name_is_refused_with_the_reason(client, party, name, reason):
    table = party(people=1)
    assert reason in client.post(f"/t/{table.code}/", {"name": name}).text
    assert table.lobby.seated == 1


def test_only_public_tables_with_someone_there_are_listed(client, party):
    private = party(people=[person("Ann")])
    public, deserted = (party(people=[person(name)], options={"is_public": True}) for name in ("Ben", "Cy"))
    deserted.lobby.members.update(presence="away")
    listed = client.get("/tables/").text
    assert [table.code in listed for table in (private, public, deserted)] == [False, True, False]


@pytest.mark.parametrize("end_line", ["299", "abc", "", "10001", "1e400"])
def test_a_bad_end_line_is_refused_beside_its_field(party, end_line):
    table = party()
    form = {"end_line": end_line, "preset": "classic", "start": 30, "size": 24}
    before = stored(table)
    response = signed_in(table.host).post(f"/t/{table.code}/settings/", form)
    assert (response.status_code, list(response.context["form"].errors)) == (422, ["end_line"])
    assert stored(table) == before


def test_a_lopsided_classic_table_is_offered_the_fair_chase_in_one_tap(party):
    table = party(people=4)
    host = signed_in(table.host)
    assert host.get(f"/t/{table.code}/odds/").context["suggestion"]
    host.post(f"/t/{table.code}/preset/", {"preset": "fair"})
    assert 0.65 < host.get(f"/t/{table.code}/odds/").context["odds"].chance < 0.85


def test_a_refused_move_names_the_cause(party):
    table = party(people=1, preset="custom", start=41).start()
    response = signed_in(table.host).post(f"/t/{table.code}/move/", {"kind": "draw", "step": 1})
    assert (response.status_code, response["X-Refusal"]) == (409, "no_card_here")
    assert "you are on 41" in response.text


def test_polling_gives_the_whole_table_and_counts_as_contact(party):
    table = party().start()
    table.fall_silent(table.host, seconds=30)
    frame = signed_in(table.host).get(f"/t/{table.code}/live/").text
    assert {"stage", "panel", "log", "chat"} <= set(re.findall(r'<hx-partial hx-target="#(\w+)"', frame))
    assert table.member(table.host).presence == "online"


def test_an_outsider_gets_the_same_answer_for_a_real_table_as_for_none(party):
    table, outsider = party().start(), signed_in(person("Outsider"))
    before = stored(table)
    for tail in ["settings/", *(f"{action}/" for action in ACTIONS)]:
        real, invented = (outsider.post(f"/t/{code}/{tail}") for code in (table.code, "CCCCCC"))
        assert (real.status_code, real.text) == (403, invented.text)
    for tail in ("live/", "qr.svg", "odds/", "settings/"):
        assert outsider.get(f"/t/{table.code}/{tail}").status_code == 403
    assert stored(table) == before


def test_a_closed_table_says_so(party):
    table = party()
    hosting.close(table.code, table.host.pk)
    assert signed_in(table.host).get(f"/t/{table.code}/").status_code == 410


def test_a_visitor_buys_in_the_store_and_a_resent_form_buys_once(client):
    key = client.get("/store/").context["key"]
    for _ in range(2):
        client.post("/store/", {"count": 2, "key": key})
    assert balance(User.objects.get()) == (60, 2)
    assert "costs 80 honey, and you have 60" in client.post("/store/", {"count": 4}).text


def test_buying_a_die_shows_that_a_player_is_there(party, django_capture_on_commit_callbacks):
    table = party().start()
    table.match.players.filter(user=table.host).update(held=True)
    with django_capture_on_commit_callbacks(execute=True):
        signed_in(table.host).post(f"/t/{table.code}/buy/")
    assert not table.player(table.host).held
