"""The two records beside this file are of format 1. Every later release must still verify them."""

import json
import os
import subprocess
import sys
import tracemalloc
from itertools import cycle, islice
from pathlib import Path

import pytest
from django.core.management import call_command
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.records.check import Mismatch, verify
from games.records.format import MAX_BYTES, UnreadableRecord, read, write
from games.rules.chance import commitment

RACE, BLUFF = (Path(__file__).with_name(f"{game}.v1.json") for game in ("bear-rush", "bear-game"))
BOTH = pytest.mark.parametrize("path", [RACE, BLUFF], ids=["race", "bluff"])


def loaded(path):
    return json.loads(path.read_bytes())


def check(record):
    return verify(read(json.dumps(record).encode()))


@BOTH
def test_a_record_of_format_1_holds_and_is_written_back_the_same(path):
    record = read(path.read_bytes())
    assert verify(record) == record.log[-1].step
    assert json.loads(write(record)) == loaded(path)
    assert any(entry.command is None for entry in record.log[1:]), "it has notices too"


def test_changing_any_one_die_fails_at_its_step():
    record = loaded(RACE)
    dice = [(entry, e["data"]) for entry in record["log"] for e in entry["events"] if "die" in e.get("data", {})]
    assert len(dice) > 20
    for entry, data in dice:
        true = data["die"]
        data["die"] = true % 3 + 1
        with pytest.raises(Mismatch, match=rf"^Step {entry['step']} differs .*die is {data['die']} .* {true}\.") as e:
            check(record)
        assert e.value.step == entry["step"]
        data["die"] = true


@pytest.mark.parametrize(
    ("tamper", "message"),
    [
        (lambda r: r.update(secret="0" * 64), "does not have the hash"),
        (lambda r: r.update(secret="0" * 64, commitment=commitment("0" * 64)), "Step 0 differs"),
        (lambda r: r["players"][0].update(contribution="abcdef12"), "Step 0 differs"),
        (lambda r: r["players"].reverse(), "seating differs"),
        (lambda r: r["players"][-1].update(kind="person"), "seating differs"),
        (lambda r: r["settings"].update(narrator="person"), "seating differs"),
        (lambda r: r["settings"].update(bears=9), "settings cannot be played"),
        (lambda r: r["log"][0]["events"][0]["data"]["roles"].sort(reverse=True), "roles_dealt.roles"),
        (lambda r: r["log"][1]["events"].append({"kind": "game_over"}), r"Step 1 differs \(log entry 1\)"),
        (lambda r: r["log"][3]["command"].update(step=9), "Step 1 differs .* refuse"),
        (lambda r: r["log"][3].update(step=9), "calls it step 9"),
        (lambda r: r["log"].pop(), "before the match is over"),
        (lambda r: r["log"].append(r["log"][-1]), "refuse"),
        (lambda r: r["log"].clear(), "must begin with the opening"),
        (lambda r: r["result"]["standings"][0].update(won=False), r"result.standings\[0\].won is false"),
    ],
)
def test_other_tampering_is_named(tamper, message):
    record = loaded(BLUFF)
    tamper(record)
    with pytest.raises(Mismatch, match=message):
        check(record)


@BOTH
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_record_saved_again_still_holds(path, encoding, line_end):
    text = json.dumps(loaded(path), sort_keys=True, indent="\t", ensure_ascii=False) + "\n"
    assert read(text.replace("\n", line_end).encode(encoding)) == read(path.read_bytes())


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda data: b" \n", "empty"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[: data.index("ë".encode()) + 1], "cut short"),
        (lambda data: data.decode().encode("utf-16")[:1001], "cut short"),
        (lambda data: data + data, "not valid JSON"),
        (lambda data: b"\x89PNG\r\n\x1a\n", "not a Bear Games record"),
        (lambda data: b"<!DOCTYPE html>", "not a Bear Games record"),
        (lambda data: b'{"name": "left-pad", "version": "1.3.0"}', "not a Bear Games record"),
        (lambda data: b'{"format":' + b"[" * 200_000, "nested too deeply"),
        (lambda data: b" " * (MAX_BYTES + 1), "larger than 64 MB"),
        (lambda data: b'{"format": "beargames-record", "version": 2, "log": "new"}', "version 2.*Upgrade"),
        (lambda data: data.replace(b'"bear-rush"', b'"ch\\ness"'), "does not know: ch.ess"),
        (lambda data: data.replace(b'"secret"', b'"secrete"'), "missing required field `secret`"),
    ],
)
def test_a_file_that_is_no_record_gets_one_clear_line(make, message):
    with pytest.raises(UnreadableRecord, match=message) as error:
        read(make(RACE.read_bytes()))
    assert str(error.value).isprintable()


@pytest.mark.parametrize(
    ("before", "padding"),
    [
        (b'"format": ', b"[],"),
        (b'"settings": ', b"{},"),
        (b'"die":', b"[],"),
        (b'"die":', b'"ab",'),
        (b'"die":', f'"🐻{"z" * 1000}",'.encode()),
        (b'"bots":', b"300,"),
        (b'"log": ', b'{"step":0,"command":null,"events":[]},'),
    ],
    ids=["label", "settings", "arrays", "short strings", "long strings", "numbers", "entries"],
)
@pytest.mark.slow
def test_a_padded_record_is_refused_before_it_fills_memory(before, padding):
    data = RACE.read_bytes().replace(before, before + b"[" + padding * (40_000_000 // len(padding)) + b'0],"was":', 1)
    tracemalloc.start()
    try:
        with pytest.raises(UnreadableRecord, match="far more than"):
            read(data)
        assert tracemalloc.get_traced_memory()[1] < 4 * len(data)
    finally:
        tracemalloc.stop()


def test_a_record_as_long_as_the_longest_race_is_read():
    """The bear gains three squares a round, so 24 racers have some 3,400 rounds before it is at square 10,000."""
    record = read(RACE.read_bytes())
    turns = [entry for entry in record.log if entry.command]
    longest = replace(record, log=tuple(islice(cycle(turns), 3400 * 25)))
    assert len(read(write(longest)).log) == 85_000


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-4, 30) | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


def places(value):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield value, key
        yield from places(child)


def ends_in_a_verdict_or_one_line(data):
    try:
        assert verify(read(data)) > 0
    except (UnreadableRecord, Mismatch) as error:
        assert str(error).isprintable()


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(st.sampled_from([RACE, BLUFF]), st.integers(0, 120) | st.integers(0, 5000), ANY_JSON)
@pytest.mark.slow
def test_no_value_in_any_place_crashes_the_check(path, place, value):
    record = loaded(path)
    spots = list(places(record))
    holder, key = spots[place % len(spots)]
    holder[key] = value
    ends_in_a_verdict_or_one_line(json.dumps(record).encode())


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.integers(0, 4000), st.integers(0, 40), st.binary(max_size=8))
def test_no_bytes_crash_the_reader(start, length, junk):
    data = RACE.read_bytes()
    ends_in_a_verdict_or_one_line(data[:start] + junk + data[start + length :])


def test_the_command_needs_no_database(tmp_path):
    env = os.environ | {
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "BEARGAMES_DATA_DIR": str(tmp_path),
        "DATABASE_URL": f"sqlite:///{tmp_path}/absent/db.sqlite3",
    }
    done = subprocess.run([sys.executable, "-m", "config", "verify", RACE], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert loaded(RACE)["commitment"] in done.stdout


def test_the_command_tells_a_false_record_from_an_unreadable_file(tmp_path, capsys):
    false = tmp_path / "false.json"
    false.write_bytes(RACE.read_bytes().replace(b'"die":2', b'"die":1', 1))
    for path, status, message in [
        (false, 1, "differs"),
        (tmp_path / "gone", 2, "Cannot read"),
        (tmp_path, 2, "Cannot"),
    ]:
        with pytest.raises(SystemExit) as stop:
            call_command("verify", str(path))
        assert stop.value.code == status
        assert message in capsys.readouterr().err
