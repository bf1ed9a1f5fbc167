"""What is shown is what is saved, and only what was edited is saved. Each form is posted as its page renders it."""

import pytest
from django import forms
from django.contrib.auth.models import Group
from django.test import Client

from accounts.edits import EditsMixin
from games.models import Lobby, SavedPreset, StoreTerms
from games.odds.bear_rush.fair_chase import fair_rules
from games.services.lobby import hosting
from games.services.lobby.presets import save_preset
from tests.admin.conftest import table_url
from tests.support.client import FormValues
from tests.support.tables import person, stored

HTMX = {"HX-Request": "true"}


class Page:
    """A form left open in a browser that runs no script."""

    def __init__(self, user, url):
        self.client, self.url = Client(), url
        self.client.force_login(user)
        self.values = FormValues(self.client.get(url).text).values

    def edited(self, **edits):
        return {name: value for name, value in (self.values | edits).items() if value is not False}

    def save(self, **edits):
        response = self.client.post(self.url, self.edited(**edits))
        if response.content:
            self.values = FormValues(response.text).values
        return response


@pytest.fixture(params=["lobby", "host admin"])
def open_settings(request):
    def page(table):
        return Page(table.host, f"/t/{table.code}/settings/" if request.param == "lobby" else table_url(table))

    return page


def house_rules(table):
    return tuple(table.lobby.settings[name] for name in ("preset", "energy_cap", "start"))


def keep_preset(table, **settings):
    save_preset(table.host.pk, "bear-rush", "Long", table.lobby.rules.load_settings(settings))
    return SavedPreset.objects.get()


def test_a_page_left_open_keeps_what_was_changed_elsewhere(party, open_settings):
    table = party(options={"is_public": True})
    page = open_settings(table)
    hosting.configure(table.code, table.host.pk, {"end_line": 500, "turn_seconds": None}, is_public=False)
    page.save(size=9, show_risk=False)
    lobby, settings = table.lobby, table.lobby.game_settings()
    assert (lobby.is_public, settings.end_line, settings.turn_seconds) == (False, 500, None)
    assert (lobby.size, settings.show_risk) == (9, False)


def test_a_refusal_changes_nothing_and_shows_the_edits_over_todays_values(party, open_settings):
    table = party(options={"is_public": True})
    page = open_settings(table)
    hosting.configure(table.code, table.host.pk, {}, is_public=False)
    before = stored(table)
    page.save(end_line=299, size=9)
    assert stored(table) == before
    assert (page.values["end_line"], page.values["size"], "is_public" in page.values) == ("299", "9", False)
    page.save(end_line=400, is_public="on")
    assert (table.lobby.settings["end_line"], table.lobby.size, table.lobby.is_public) == (400, 9, True)


def test_a_fair_chase_shows_its_cap_and_start_and_keeps_them(party, open_settings):
    table = party(people=3, preset="fair")
    cap, start = fair_rules(3, 300)
    page = open_settings(table)
    assert (page.values["energy_cap"], page.values["start"]) == (str(cap), str(start))
    page.save(energy_cap=cap, end_line=900)
    assert (table.lobby.settings["preset"], table.lobby.settings["end_line"]) == ("fair", 900)


def test_a_cap_of_ones_own_keeps_the_start_that_was_shown(party, open_settings):
    table = party(people=2, preset="fair")
    page, (cap, start) = open_settings(table), fair_rules(2, 300)
    hosting.add_bots(table.code, table.host.pk, 20)
    assert fair_rules(22, 300)[1] != start
    page.save(energy_cap=cap + 10)
    assert house_rules(table) == ("custom", cap + 10, start)


@pytest.mark.parametrize(
    ("shown", "elsewhere", "edits", "saved"),
    [
        ({"preset": "custom", "start": 90}, {"preset": "fair"}, {"energy_cap": 9}, ("custom", 9, 90)),
        ({"preset": "custom", "start": 90}, {"start": 120}, {"energy_cap": 9}, ("custom", 9, 120)),
        ({"preset": "fair"}, {"preset": "custom", "start": 90}, {"end_line": 900, "start": 200}, ("custom", None, 90)),
    ],
    ids=["a cap is never ignored", "the other figure stays", "what the script filled in is no edit"],
)
def test_house_rules_meet_rules_that_were_changed_elsewhere(party, shown, elsewhere, edits, saved):
    table = party(**shown)
    page = Page(table.host, f"/t/{table.code}/settings/")
    hosting.configure(table.code, table.host.pk, elsewhere)
    page.save(followed=1, **edits)
    assert house_rules(table) == saved


def test_living_room_mode_saves_the_boxes_as_they_are_ticked(party, open_settings):
    table = party("bear-game")
    open_settings(table).save(living_room="on")
    settings = table.lobby.game_settings()
    assert (table.lobby.living_room, settings.prompts, settings.ghosts_see_all) == (True, True, True)


def test_a_program_posts_the_whole_form_with_no_hidden_field(party):
    table = party(people=3, preset="fair", options={"is_public": True})
    page = Page(table.host, f"/t/{table.code}/settings/")
    whole = {"end_line": 400, "preset": "fair", "start": 30, "size": 9}
    assert page.client.post(page.url, whole).status_code == 204
    assert (house_rules(table), table.lobby.is_public) == (("fair", None, 30), False)
    assert table.lobby.settings["turn_seconds"] is None
    page.client.post(page.url, whole | {"energy_cap": 9})
    assert house_rules(table) == ("custom", 9, 30)


def test_a_preset_left_open_keeps_what_was_changed_elsewhere(party):
    table = party()
    url = f"/host/games/savedpreset/{keep_preset(table).pk}/change/"
    first, second = Page(table.host, url), Page(table.host, url)
    first.save(name="Longer", end_line=900)
    second.save(turn_seconds=5)
    assert SavedPreset.objects.values_list("name", "settings__end_line", "settings__turn_seconds").get() == (
        "Longer",
        900,
        5,
    )


def test_a_new_table_opens_as_shown_though_its_preset_has_changed(party):
    table = party()
    page = Page(table.host, f"/host/games/lobby/add/?saved={keep_preset(table, end_line=900).pk}")
    SavedPreset.objects.update(settings={"end_line": 400})
    page.save()
    assert Lobby.objects.latest("pk").settings["end_line"] == 900


@pytest.mark.parametrize(("edits", "reason"), [({"size": 1}, "Seats: This table needs"), ({"saved": 0}, "no longer")])
def test_a_preset_that_cannot_be_used_says_why_and_changes_nothing(party, edits, reason):
    table = party()
    keep_preset(table, end_line=900)
    page = Page(table.host, table_url(table))
    before = stored(table)
    answer = page.client.post(table_url(table, "use_preset"), page.edited(is_public="on", **edits), headers=HTMX)
    assert reason in answer.text and "HX-Redirect" not in answer.headers
    assert stored(table) == before


def test_two_staff_edit_different_prices(db):
    root = person("Root", is_staff=True, is_superuser=True)
    first, second = (Page(root, "/admin/games/storeterms/1/change/") for _ in range(2))
    first.save(die_price=35)
    second.save(race_win="\uff170")  # a full-width 7
    assert StoreTerms.objects.values_list("die_price", "race_win").get() == (35, 70)


def test_a_field_of_several_values_is_left_alone_too(db):
    class GroupsForm(EditsMixin, forms.Form):
        groups = forms.ModelMultipleChoiceField(Group.objects.all(), required=False)
        name = forms.CharField()

    old, new = (Group.objects.create(name=name) for name in ("old", "new"))
    shown = FormValues(str(GroupsForm(initial={"groups": [old], "name": "a"}))).values
    form = GroupsForm(shown | {"name": "b"}, initial={"groups": [old, new], "name": "a"})
    assert form.is_valid() and form.edits() == {"name": "b"}
    assert set(form.cleaned_data["groups"]) == {old, new}
