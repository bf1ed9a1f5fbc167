import pytest

from games.models import Lobby, SavedPreset
from games.services.lobby import presets
from tests.admin.conftest import filled, table_url
from tests.support.tables import person

ADD = "/host/games/savedpreset/add/?game=bear-rush"


def add(client, name, **changes):
    return client.post(ADD, filled(Lobby(game="bear-rush"), name=name, **changes), follow=True)


def test_a_preset_is_saved_reused_renamed_and_deleted(party, signed_in):
    table = party()
    host = signed_in(table.host)
    assert "&lt;b&gt;Long run" in add(host, " <b>Long \t run ", end_line=900).text
    preset = SavedPreset.objects.get(owner=table.host)
    host.post(table_url(table, "act", "use-preset"), {"saved": preset.pk})
    assert table.lobby.settings["end_line"] == 900
    assert 'value="900"' in host.get(f"/host/games/lobby/add/?saved={preset.pk}").text
    page = f"/host/games/savedpreset/{preset.pk}/"
    host.post(page + "change/", filled(table.lobby, name="Marathon", end_line=1000))
    assert SavedPreset.objects.values_list("name", "settings__end_line").get() == ("Marathon", 1000)
    host.get(page + "delete/")
    assert SavedPreset.objects.exists()
    host.post(page + "delete/")
    assert not SavedPreset.objects.exists()


def test_a_tables_rules_are_kept_as_typed_or_as_frozen(party, signed_in):
    table = party(end_line=500)
    host, keep = signed_in(table.host), table_url(table, "keep_rules")
    assert "End line: The end line must be" in host.post(keep, filled(table.lobby, name="Short", end_line=299)).text
    assert "The preset is saved" in host.post(keep, filled(table.lobby, name="Typed", end_line=600)).text
    table.start()
    host.post(keep, {"name": "Frozen"})
    assert dict(SavedPreset.objects.values_list("name", "settings__end_line")) == {"Typed": 600, "Frozen": 500}


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "Give the preset a name"),
        ("\u200b", "Give the preset a name"),
        ("x" * 41, "at most 40"),
        ("a\0", "Null"),
        (" QUICK ", "already have"),
    ],
)
def test_a_bad_name_is_refused_beside_its_field(signed_in, name, reason):
    host = signed_in(person("Ann"))
    add(host, "Quick")
    page = add(host, name, end_line=777)
    assert reason in page.text and 'id="id_name_error"' in page.text and 'value="777"' in page.text
    assert SavedPreset.objects.count() == 1


def test_the_limit_is_for_each_host(signed_in, monkeypatch):
    monkeypatch.setattr(presets, "MAX_PRESETS", 1)
    ann, ben = signed_in(person("Ann")), signed_in(person("Ben"))
    add(ann, "One")
    assert "Delete one first" in add(ann, "Two").text
    assert "The preset is saved" in add(ben, "One").text


def test_a_preset_serves_only_its_owner_and_its_game(party, signed_in):
    race, bluff = party(), party("bear-game")
    add(signed_in(bluff.host), "Long", end_line=900)
    for table in (race, bluff):
        use = table_url(table, "act", "use-preset")
        assert signed_in(table.host).post(use, {"saved": SavedPreset.objects.get().pk}).status_code == 404
