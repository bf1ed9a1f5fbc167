"""What the site expects of any registered game."""

import json
import re
from dataclasses import replace
from io import StringIO

import pytest
from django.contrib.staticfiles import finders
from django.core.management import call_command

from games.records.check import verify
from games.records.format import read
from games.registry import DEFINITIONS, register
from tests.support.matches import played
from tests.support.servers import ROOT
from tests.support.tables import person
from tests.tiny_game.definition import DEFINITION as TINY_GAME

GAME_NAMES = re.compile(r"bear[-_ ]?rush|bear[-_ ]?game(?!s)|fair[-_ ]?chase", re.IGNORECASE)
# The released columns for payouts, what a release called things, and the daily case, which is of one game alone.
MAY_NAME_GAMES = ("games/models/store.py", "games/migrations/", "games/cases/")


def test_its_pages_and_stylesheets_are_there(game_key, client, db):
    game = DEFINITIONS[game_key]
    for path in ("/", "/rules/"):
        assert game.pages.stylesheet in client.get(path).text
    assert game.title in client.get(f"/rules/{game_key}/").text
    assert client.get("/store/").status_code == 200
    assert finders.find(game.pages.stylesheet) and finders.find(game.pages.table_stylesheet)


def test_a_match_of_it_has_a_story_a_replay_a_record_and_a_league(game_key, client, db):
    game, ann = DEFINITIONS[game_key], person("Ann")
    match = played(game_key, [ann], bots=game.quick_play.bots)
    client.force_login(ann)
    address = f"/matches/{match.public_id}/"
    assert address in client.get("/history/", {"game": game_key}).text
    assert [client.get(address + page).status_code for page in ("", "replay/", "check/")] == [200] * 3
    assert verify(read(client.get(address + "record.json").content)) > 0
    league = next(league for league in game.leagues.values() if not league.house_rules)
    assert str(league.title) in client.get(ann.get_absolute_url()).text


def test_the_simulator_plays_it(game_key):
    out = StringIO()
    call_command("simulate", game_key, "--games=2", "--json", stdout=out)
    assert json.loads(out.getvalue())["intervals"]


@pytest.mark.parametrize("clash", [{"rules": DEFINITIONS["bear-rush"].rules}, {"leagues": {"classic": None}}])
def test_a_key_or_a_league_is_registered_once(definitions, clash):
    with pytest.raises(ValueError, match="Another game has registered"):
        register(replace(TINY_GAME, **clash))
    assert list(definitions) == ["bear-rush", "bear-game"]


def test_shared_code_templates_and_scripts_name_no_game():
    sources = [*ROOT.glob("games/**/*.py"), *ROOT.glob("templates/**/*.*"), *ROOT.glob("static/js/**/*.js")]
    paths = [path.relative_to(ROOT).as_posix() for path in sources]
    shared = [path for path in paths if not GAME_NAMES.search(path) and not path.startswith(MAY_NAME_GAMES)]
    assert len(shared) > 200
    assert [path for path in shared if GAME_NAMES.search((ROOT / path).read_text())] == []
