"""No test here may use the database, so each also shows that the command needs none."""

import json

import pytest

from games.management.commands.simulate import Command
from games.registry import DEFINITIONS, rules_for


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr("django.core.management.base.connections.close_all", lambda: None)

    def run(flags):
        code = 0
        try:
            Command().run_from_argv(["beargames", "simulate", *flags.split()])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("flags", "keys"),
    [
        ("bear-rush --players 2 --end-line 300 --bots draw --preset fair", {"escape_rate", "mean_rounds"}),
        ("bear-game --players 5 --bears 1 --no-healer --bear-bots random", {"human_win_rate", "mean_days"}),
    ],
)
def test_one_json_object_that_depends_on_the_seed_and_not_on_the_cores(run, flags, keys):
    one, three, other = (
        json.loads(run(f"{flags} --games 45 --json {more}")[1])
        for more in ("--seed 1 --workers 1", "--seed 1 --workers 3", "--seed 2")
    )
    assert one == three
    assert one["intervals"] != other["intervals"]
    assert one["games"] == 45
    for key in keys:
        low, high = one["intervals"][key]
        assert low <= one[key] <= high


def test_the_table_goes_to_stdout_and_the_bar_to_stderr(run):
    code, out, err = run("bear-rush --players 1 --games 10")
    assert code == 0
    assert "0.00%   0.00% to 27.75%" in out
    assert "0/10" in err


@pytest.mark.parametrize("key", DEFINITIONS)
def test_every_setting_is_a_flag(run, key):
    _, out, _ = run(f"{key} --help")
    assert all(f"--{name.replace('_', '-')}" in out for name in rules_for(key).settings_type.__struct_fields__)


def test_a_deck_roles_and_options_are_flags(run):
    flags = "--deck Campfire --roles Tracker,poacher --roles beekeeper --roles-shown --secret-ballots"
    _, out, _ = run(f"bear-game {flags} --games 1")
    assert "deck campfire, roles poacher+tracker+beekeeper, roles shown true, secret ballots true" in out


def test_a_cap_or_a_start_by_hand_means_custom_rules(run):
    _, out, _ = run("bear-rush --energy-cap 1 --start 150 --turn-seconds none --games 5 --json")
    report = json.loads(out)
    assert (report["escape_rate"], report["settings"]["preset"], report["settings"]["turn_seconds"]) == (
        1,
        "custom",
        None,
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "required"),
        ("chess", "chess"),
        ("bear-rush --end-line 299", "300 to 10000"),
        ("bear-rush --end-line abc", "not a whole number"),
        ("bear-rush --players 25 --preset fair", "1 to 24"),
        ("bear-rush --games 0", "--games"),
        ("bear-rush --bots clever", "--bots"),
        ("bear-rush --start 151", "half the end line"),
        ("bear-rush --preset fair --start 60", "--start"),
        ("bear-rush --bears 1", "--bears"),
        ("bear-game --players 3", "4 to 24"),
        ("bear-game --players 6 --bears 3", "more humans than bears"),
        ("bear-game --deck tarot", "campfire"),
        ("bear-game --deck campfire --players 4", "--deck: This deck is for"),
        ("bear-game --roles ranger,wizard", "no house role 'wizard'; choose from beekeeper"),
        ("bear-game --roles spirit-bear --bears 1", "another bear"),
        ("bear-game --learn-as ranger", "needs a person"),
    ],
)
def test_impossible_flags_get_one_line(run, flags, cause):
    code, out, err = run(flags)
    assert code != 0
    assert out == ""
    [line] = err.splitlines()
    assert cause in line
