import pytest

from games.models import Lobby
from games.registry import DEFINITIONS, rules_for
from tests.admin.conftest import filled


def form_for(lobby, **changes):
    return DEFINITIONS[lobby.game].form(filled(lobby, **changes), instance=lobby)


@pytest.mark.parametrize("game", DEFINITIONS)
def test_every_setting_has_one_labelled_field_with_help(game):
    form = DEFINITIONS[game].form(instance=Lobby(game=game), rules_only=True)
    fields = [field for _, section in form.bound_sections() for field in section]
    assert sorted(field.name for field in fields) == sorted(
        ["family", *rules_for(game).settings_type.__struct_fields__]
    )
    assert all(field.label and field.help_text for field in fields)


@pytest.mark.parametrize("game", DEFINITIONS)
def test_an_untouched_form_changes_nothing(party, game):
    table = party(game)
    before, form = table.lobby.settings, form_for(table.lobby)
    assert form.is_valid() and form.apply(table.host.pk)
    assert table.lobby.settings == before


@pytest.mark.parametrize(
    ("game", "changes", "blamed"),
    [
        ("bear-rush", {"end_line": 299}, {"end_line"}),
        ("bear-rush", {"end_line": 10_001, "turn_seconds": 0}, {"end_line", "turn_seconds"}),
        ("bear-rush", {"start": 151}, {"start"}),
        ("bear-rush", {"preset": "other"}, {"preset"}),
        ("bear-rush", {"size": 1}, {"size"}),
        ("bear-game", {"size": 25}, {"size"}),
        ("bear-game", {"bears": 2, "guru_knows": 3}, {"guru_knows"}),
        ("bear-game", {"vote_seconds": 10**20}, {"vote_seconds"}),
    ],
)
def test_each_problem_stands_beside_its_field(party, game, changes, blamed):
    assert set(form_for(party(game).lobby, **changes).errors) == blamed


@pytest.mark.parametrize(
    ("stored", "changes", "preset"),
    [
        ({}, {"energy_cap": 3}, "custom"),
        ({"preset": "fair"}, {"start": 60}, "custom"),
        ({"preset": "custom", "energy_cap": 3}, {"preset": "classic"}, "classic"),
        ({"preset": "custom", "energy_cap": 3}, {"preset": "classic", "energy_cap": None}, "classic"),
        (
            {"preset": "custom", "energy_cap": 3, "start": 200, "end_line": 400},
            {"preset": "fair", "end_line": 300},
            "fair",
        ),
        ({"preset": "classic", "energy_cap": 3}, {"end_line": 400}, "classic"),
    ],
)
def test_a_house_rule_typed_by_hand_takes_effect(stored, changes, preset):
    form = form_for(Lobby(game="bear-rush", settings=stored), **changes)
    assert form.is_valid(), form.errors
    assert form.chosen_settings().preset == preset


@pytest.mark.parametrize("typed", ["1,000", "1.000", " 1 000 ", "1000.0"])
def test_a_thousand_is_read_however_it_is_written(typed):
    form = form_for(Lobby(game="bear-rush"), end_line=typed)
    assert form.is_valid() and form.chosen_settings().end_line == 1000


def test_a_house_rule_that_the_chosen_rules_would_ignore_is_refused():
    assert set(form_for(Lobby(game="bear-rush"), preset="fair", energy_cap=3).errors) == {"energy_cap"}


def test_living_room_mode_brings_its_defaults_only_when_switched_on():
    switched = form_for(Lobby(game="bear-game"), living_room=True)
    already = form_for(Lobby(game="bear-game", living_room=True))
    assert switched.is_valid() and already.is_valid()
    assert (switched.chosen_settings().ghosts_see_all, already.chosen_settings().ghosts_see_all) == (False, True)


def test_what_the_table_refuses_after_all_is_shown(party):
    table = party()
    form = form_for(table.lobby, size=2)
    assert form.is_valid()
    assert not form.apply(table.users[1].pk)
    assert form.non_field_errors() == ["Only the host can do that."]
