import pytest
from django.core.management import call_command

from games.models import Lobby, SavedPreset
from games.registry import DEFINITIONS
from games.rules.contract import Dusk
from tests.admin.conftest import filled
from tests.support.tables import signed_in

DUSK = {"dusk_hour": 0, "dusk_zone": "Asia/Tokyo", "dusk_every": 2}
LEFT_OUT = dict.fromkeys(DUSK)
DAYS = {"bear-game": {"pace": "days"}, "bear-rush": {"pace": "days", "preset": "stampede"}}


def post(table, data):
    return signed_in(table.host).post(f"/t/{table.code}/settings/", data)


def dusk_of(table):
    return table.lobby.rules.dusk(table.lobby.game_settings())


@pytest.mark.parametrize("game", DAYS)
def test_the_dusk_is_saved_and_a_program_that_knows_nothing_of_it_keeps_it(party, game):
    table = party(game)
    assert post(table, filled(table.lobby, **DAYS[game], **DUSK)).status_code == 204
    assert post(table, filled(table.lobby, size=9, pace=None, **LEFT_OUT)).status_code == 204
    assert (table.lobby.pace, table.lobby.size, dusk_of(table)) == ("days", 9, Dusk(**DUSK))


@pytest.mark.parametrize("game", DAYS)
def test_the_pace_without_a_dusk_takes_the_usual_one(party, game):
    table = party(game)
    assert post(table, filled(table.lobby, **DAYS[game], **LEFT_OUT)).status_code == 204
    assert dusk_of(table) == Dusk()


@pytest.mark.parametrize(
    ("game", "before", "after"),
    [("bear-game", {"narrator": "person"}, {"narrator": "site"}), ("bear-rush", {}, {"preset": "stampede"})],
)
def test_the_pace_alone_brings_what_it_needs_and_changes_nothing_else(party, game, before, after):
    table = party(game, options={"living_room": True, "is_public": True}, **before)
    expected = table.lobby.rules.load_settings(table.lobby.settings | after | {"pace": "days"})
    assert post(table, {"pace": "days"}).status_code == 204
    assert (table.lobby.game_settings(), table.lobby.living_room, table.lobby.is_public) == (expected, False, True)


@pytest.mark.parametrize(
    ("game", "changes", "blamed"),
    [
        ("bear-game", {"narrator": "person"}, "pace"),
        ("bear-game", {"living_room": True}, "pace"),
        ("bear-rush", {"preset": "classic"}, "pace"),
        ("bear-game", {"dusk_hour": 24}, "dusk_hour"),
        ("bear-rush", {"dusk_zone": "Mars/Olympus"}, "dusk_zone"),
        ("bear-rush", {"dusk_every": 3}, "dusk_every"),
    ],
)
def test_what_cannot_be_played_over_days_is_refused_beside_its_field(game, changes, blamed):
    lobby = Lobby(game=game)
    assert set(DEFINITIONS[game].form(filled(lobby, **DAYS[game] | changes), instance=lobby).errors) == {blamed}


@pytest.mark.parametrize(
    ("address", "temporary", "told"),
    [
        ("", False, "friends far away"),
        ("http://192.168.1.20:8000", False, "friends far away"),
        ("http://den.local", False, "friends far away"),
        ("https://quick.trycloudflare.com", True, "when the site is stopped"),
        ("https://games.example.org", False, ""),
    ],
)
def test_the_host_is_told_beforehand_if_the_address_will_not_last(party, settings, address, temporary, told):
    table = party("bear-game")
    settings.SITE_URL, settings.ADDRESS_IS_TEMPORARY = address, temporary
    for path in (f"/t/{table.code}/settings/", f"/host/games/lobby/{table.lobby.pk}/change/"):
        html = signed_in(table.host).get(path).text
        assert told in html and ("--domain" in html) == bool(told)


def test_a_preset_keeps_the_pace(party):
    table = party("bear-game")
    client, data = signed_in(table.host), filled(table.lobby, name="Slow", pace="days", **DUSK)
    client.post("/host/games/savedpreset/add/?game=bear-game", data)
    client.post(f"/host/games/lobby/{table.lobby.pk}/do/use-preset/", {"saved": SavedPreset.objects.get().pk})
    assert dusk_of(table) == Dusk(**DUSK)


@pytest.mark.parametrize("game", DAYS)
def test_the_simulator_plays_over_days(game, capsys):
    call_command("simulate", game, "--pace=days", "--dusk-zone=Asia/Tokyo", "--games=2", "--workers=1")
    assert "pace days" in capsys.readouterr().out
