from functools import partial
from itertools import islice
from random import Random

import msgspec
import pytest

from games.bots.contract import Level
from games.bots.playout import play_out
from games.registry import bot_for, rules_for
from games.rules.chance import OPENING_STEP, SeededChance
from games.rules.contract import TIMEOUT, Seating
from tests.support.replay import replay

SEED = b"seed"
SEATING = Seating(5, bots=(0, 1, 2, 3, 4))


def played(game, bots):
    state, _ = game.start(game.settings_type(), SEATING, SeededChance(SEED, OPENING_STEP))
    return list(play_out(game, state, bots, lambda seat: seat, partial(SeededChance, SEED)))


@pytest.mark.parametrize("level", Level)
def test_bots_finish_a_match_that_replays_from_its_commands(game_key, level):
    game = rules_for(game_key)
    log = played(game, dict.fromkeys(SEATING.bots, bot_for(game_key, level)))
    commands = [command for command, _, _ in log]
    opening, *again = replay(game, game.settings_type(), SEATING, SEED, commands)
    assert game.result(log[-1][1]) is not None
    assert {command.actor for command in commands} >= set(SEATING.bots)
    assert opening[0] is None
    assert again == log


def test_with_no_bots_the_clock_ends_the_match(game_key):
    log = played(rules_for(game_key), {})
    assert {command.kind for command, _, _ in log} == {TIMEOUT}
    assert rules_for(game_key).result(log[-1][1]) is not None


def test_a_races_state_survives_storage_and_does_not_grow():
    game = rules_for("bear-rush")
    states = [state for _, state, _ in played(game, dict.fromkeys(SEATING.bots, bot_for(game.key, "hard")))]
    stored = [msgspec.json.encode(state) for state in states]
    assert [game.load_state(msgspec.json.decode(each)) for each in stored] == states
    assert max(map(len, stored)) < 1.25 * len(stored[12])


def test_bots_settle_after_a_last_call_at_which_secret_ballots_were_tied():
    game, seats, ties = rules_for("bear-game"), tuple(range(8)), 0
    chosen = game.settings_type(pace="days", deck="campfire", secret_ballots=True)
    for seed in range(12):
        rng, bots = Random(seed), dict.fromkeys(seats, bot_for(game.key, Level.HARD))
        state, _ = game.start(chosen, Seating(8, seats), rng)
        log = list(islice(play_out(game, state, bots, lambda seat: seat, lambda step, rng=rng: rng), 1000))
        assert game.result(log[-1][1])
        ties += sum(len(e.data["leaders"]) > 1 for _, _, events in log for e in events if e.kind == "last_call")
    assert ties
