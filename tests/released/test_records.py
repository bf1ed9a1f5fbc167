"""No change of rules or chance may alter a released record."""

import subprocess
import sys

import pytest

from config.ops.stack import site_environment
from games.records.check import verify
from games.records.format import read, write
from games.registry import rules_for
from games.rules.chance import OPENING_STEP, SeededChance, mix_seed
from tests.released.corpus import fields_of, only_released_fields
from tests.released.releases import FOLDER, RELEASES, read_json
from tests.support.servers import ROOT

SOMEONE_ELSES_PROGRAM = """
import sys
from random import Random
from games.bots.playout import play_out
from games.records.check import verify
from games.records.format import read
from games.registry import bot_for, estimate, rules_for
from games.rules.contract import Seating

assert verify(read(sys.stdin.buffer.read())) > 0
for key in ("bear-rush", "bear-game"):
    game, chance = rules_for(key), Random(1)
    assert 0 <= estimate(key, game.settings_type(), 5).chance <= 1
    state, _ = game.start(game.settings_type(), Seating(5), chance)
    bots = {seat: bot_for(key, "hard" if seat else "easy") for seat in range(5)}
    *_, (_, state, _) = play_out(game, state, bots, lambda seat: seat, lambda step: chance)
    assert game.result(state).outcome
assert "django.conf" not in sys.modules or not sys.modules["django.conf"].settings.configured
"""


def kept_records(release):
    return read_json(FOLDER / release / "records.json.xz")


def final_state(record):
    game = rules_for(record.game, record.version)
    seed = mix_seed(record.secret, [player.contribution for player in record.players])
    state, _ = game.start(game.load_settings(record.settings), record.seating, SeededChance(seed, OPENING_STEP))
    for entry in record.log:
        if entry.command:
            state, _ = game.apply(state, entry.command, SeededChance(seed, entry.step))
    return state


@pytest.mark.parametrize("release", RELEASES)
def test_every_record_holds_ends_in_the_released_state_and_is_written_back_byte_for_byte(release):
    for kept in kept_records(release):
        record = read(kept["record"].encode())
        verify(record)
        state = only_released_fields(fields_of(final_state(record)), kept["final_state"])
        assert state == kept["final_state"], record.match
        assert write(record).decode() == kept["record"], record.match


def test_rules_bots_odds_and_records_work_without_django_being_set_up(tmp_path):
    options = {"env": site_environment(tmp_path), "cwd": ROOT, "capture_output": True, "text": True}
    record = kept_records(RELEASES[0])[0]["record"]
    result = subprocess.run([sys.executable, "-c", SOMEONE_ELSES_PROGRAM], input=record, **options)
    assert result.returncode == 0, result.stderr
