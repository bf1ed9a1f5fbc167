"""Released Python names stay importable, and the promised ones take the same arguments."""

import json
import subprocess
import sys

import pytest

from config.ops.stack import site_environment
from tests.released.releases import FOLDER, RELEASES, promised, read_json
from tests.released.signatures import broken_promise, incompatibility
from tests.support.servers import ROOT

IMPORT_EACH = """
import json, sys
failed = []
for path in json.load(sys.stdin):
    module, _, name = path.partition(":")
    try:
        exec(f"from {module} import {name}" if name else f"import {module}", {})
    except ImportError as error:
        failed.append(f"{path}: {error}")
assert not failed, "\\n".join(failed)
"""
# In a string, since it stands for someone else's program, which goes on using the released names.
USE_THE_PLAIN_PACKAGES = """
from random import Random
from games.bots.playout import play_out
from games.bots.registry import bot_for
from games.odds import estimate
from games.rules.contract import Seating
from games.rules.records.check import verify
from games.rules.records.format import read
from games.rules.registry import GAMES

assert verify(read(open(sys.argv[1], "rb").read())) > 0
for key in ("bear-rush", "bear-game"):
    game, chance = GAMES[key], Random(1)
    assert 0 <= estimate(key, game.settings_type(), 5).chance <= 1
    state, _ = game.start(game.settings_type(), Seating(5), chance)
    bots = {seat: bot_for(key, "hard" if seat else "easy") for seat in range(5)}
    *_, (_, state, _) = play_out(game, state, bots, lambda seat: seat, lambda step: chance)
    assert game.result(state).outcome
if "django.conf" in sys.modules:
    assert not sys.modules["django.conf"].settings.configured
"""


def run_fresh(code, names, *arguments, env):
    command = [sys.executable, "-c", code, *arguments]
    result = subprocess.run(command, input=json.dumps(names), env=env, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("release", RELEASES)
def test_every_name_is_importable(release, tmp_path):
    # Apart, because importing the server's modules installs Twisted's reactor.
    env = site_environment(tmp_path, DJANGO_SETTINGS_MODULE="config.settings")
    run_fresh("import django; django.setup()" + IMPORT_EACH, promised(release, "names"), env=env)


@pytest.mark.parametrize("release", RELEASES)
def test_rules_bots_and_odds_work_without_django_being_set_up(release, tmp_path):
    names = [
        name for name in promised(release, "names") if name.startswith(("games.rules", "games.bots", "games.odds"))
    ]
    record = tmp_path / "record.json"
    record.write_bytes(read_json(FOLDER / release / "records.json.xz")[0]["record"].encode())
    run_fresh(IMPORT_EACH + USE_THE_PLAIN_PACKAGES, names, record, env=site_environment(tmp_path))


@pytest.mark.parametrize("release", RELEASES)
def test_every_signature_field_and_member_still_fits(release):
    assert [f"{line}: {why}" for line in promised(release, "signatures") if (why := broken_promise(line))] == []


@pytest.mark.parametrize(
    ("today", "fits"),
    [
        (lambda code, count=1, *, ban=False: None, True),
        (lambda code, count=1, level="hard", *, note="", ban=False, **options: None, True),
        (lambda code=None, count=1, *, ban=False: None, True),
        (lambda table, count=1, *, ban=False: None, False),
        (lambda code, level="hard", count=1, *, ban=False: None, False),
        (lambda code, count, *, ban=False: None, False),
        (lambda code, count=2, *, ban=False: None, False),
        (lambda code, *, count=1, ban=False: None, False),
        (lambda code, /, count=1, *, ban=False: None, False),
        (lambda code, count=1: None, False),
        (lambda code, count=1, *, ban=False, note: None, False),
    ],
)
def test_the_signature_check_passes_only_what_old_callers_can_use(today, fits):
    assert (incompatibility("(code, count=1, *, ban=False)", today) is None) == fits


@pytest.mark.parametrize(
    "line",
    [
        "def games.odds:guess()",
        "def games.nowhere:estimate()",
        "def games.odds:estimate(game, settings, players, bots=0)",
        "attribute games.models:Match.colour",
        "member games.bots.contract:Level.EASY = 'simple'",
        "member games.bots.contract:Level.LAZY = 'lazy'",
    ],
)
def test_a_line_that_the_code_does_not_honour_is_found(line):
    assert broken_promise(line)
