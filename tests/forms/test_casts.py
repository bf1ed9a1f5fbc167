"""Choosing a deck or building a cast, from a page or from a program."""

import re

import pytest
from django.http import QueryDict

from games.forms.bear_game.fields import house_cards
from games.models import Lobby
from games.presenters.bear_game.role_words import WORDS
from games.registry import DEFINITIONS
from games.rules.bear_game.mixes import deals, fewest_players, mix_for
from games.rules.bear_game.role import ROLES, Role
from games.rules.bear_game.settings import TIMER_BOUNDS, Settings
from tests.admin.conftest import filled
from tests.support.tables import refused, signed_in

GAME = DEFINITIONS["bear-game"]
RELEASED_POST = "size=24&guru=on&healer=on&narrator=site&" + "&".join(f"{name}=25" for name in TIMER_BOUNDS)
HOUSE = {"deck": "campfire", "roles": ("tracker",), "roles_shown": True, "secret_ballots": True}


def posted(more, **stored):
    return GAME.form(QueryDict(f"{RELEASED_POST}&{more}"), instance=Lobby(game=GAME.key, settings=stored))


def chosen(form):
    assert form.is_valid(), form.errors
    return form.chosen_settings()


def test_a_post_of_the_released_fields_keeps_the_others():
    assert chosen(posted("", **HOUSE)) == Settings(
        **HOUSE, **dict.fromkeys(TIMER_BOUNDS, 25), ghosts_see_all=False, prompts=False
    )
    cleared = chosen(posted("roles=&roles_shown=false", **HOUSE))
    assert (cleared.roles, cleared.roles_shown, cleared.secret_ballots) == ((), False, True)


@pytest.mark.parametrize("typed", ["roles=spirit-bear&roles=ranger", "roles= Spirit Bear , RANGER,ranger,"])
def test_roles_are_read_however_they_are_written(typed):
    assert chosen(posted(typed)).roles == ("ranger", "spirit-bear")


def test_a_new_deck_comes_as_tuned_but_for_what_is_chosen_with_it():
    stored = HOUSE | {"bears": 3, "healer": False}
    by_program = chosen(posted("deck=Deep woods&guru_knows=1", **stored))
    assert (by_program.deck, by_program.roles, by_program.bears, by_program.guru_knows) == ("deep-woods", (), None, 1)
    lobby = Lobby(game=GAME.key, settings=stored)
    shown = filled(lobby)
    page = shown | {f"initial-{name}": value for name, value in shown.items()} | {"deck": "mischief"}
    with_no_script = chosen(GAME.form(page, instance=lobby))
    assert (with_no_script.roles, with_no_script.bears, with_no_script.healer) == ((), None, True)


@pytest.mark.parametrize(
    ("typed", "blamed"),
    [
        ("roles=wizard", "roles"),
        ("roles=guru", "roles"),
        ("deck=tarot", "deck"),
        ("roles=spirit-bear&bears=1", "bears"),
        ("deck=campfire&size=4", "size"),
    ],
)
def test_a_cast_that_cannot_be_played_is_refused_beside_its_field(typed, blamed):
    assert set(posted(typed).errors) == {blamed}


def test_a_refused_cast_is_shown_again_as_an_edit_still_to_be_saved(party):
    table = party("bear-game")
    edits = {"roles": "spirit-bear", "initial-roles": "", "bears": 1, "initial-bears": ""}
    page = signed_in(table.host).post(f"/t/{table.code}/settings/", filled(table.lobby, **edits)).text
    assert "needs another bear" in page and re.search(r'value="spirit-bear"[^>]* checked', page)
    assert '<input type="hidden" name="initial-roles" id=' in page


def test_a_deck_waits_for_its_players_and_the_counter_shows_its_bears(party):
    settings = Settings(deck="campfire")
    fewest = fewest_players(settings)
    table = party("bear-game", people=1, bots=fewest - 2, deck="campfire")
    assert fewest == min(deals("campfire"))
    assert "1 more player is needed" in signed_in(table.host).get(f"/t/{table.code}/").text
    assert GAME.form(instance=table.lobby).counters()[0].usual == str(mix_for(settings, fewest).bears)
    with refused(table, "deck_size"):
        table.start()


def test_a_role_that_another_app_registers_has_a_card_a_lesson_and_a_name(monkeypatch):
    monkeypatch.setitem(ROLES, "cook", type("Cook", (Role,), {"key": "cook", "title": "Cook"})())
    monkeypatch.setitem(WORDS, "cook", WORDS["ranger"])
    assert "cook" in [card.key for card in house_cards()] and GAME.roles["cook"] == "Cook"
    assert GAME.quick_play.lessons["cook"] == {"learn_as": "cook"}
    assert GAME.odds.experiment(chosen(posted("roles=cook&learn_as=cook")), 7).needs_apps
