"""One property test for every game: play it with legal and junk commands, and hold it to the contract."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.bots.contract import Level
from games.bots.playout import play_out
from games.registry import bot_for, rules_for
from games.rules.bear_game import commands as bear_game_commands
from games.rules.bear_game import settings as bear_game
from games.rules.bear_game.record import Reason, Topic, Trust
from games.rules.bear_game.role import ROLES
from games.rules.bear_rush import settings as bear_rush
from games.rules.chance import OPENING_STEP, SeededChance
from games.rules.contract import NARRATOR, NUDGE, PUBLIC, SITE, TIMEOUT, Command, Refusal, Seating
from tests.support.replay import replay

pytestmark = pytest.mark.slow

MOST_ATTEMPTS = 30_000
QUICK = settings(deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
SEEDS = st.binary(min_size=4, max_size=4)


def bear_rush_settings(players, **fixed):
    return st.builds(
        bear_rush.Settings,
        end_line=st.integers(300, 400),
        start=st.integers(30, 150),
        energy_cap=st.none() | st.integers(1, 6),
        turn_seconds=st.none() | st.integers(1, 60),
        dice_limit=st.none() | st.integers(0, 3),
        round_seconds=st.none() | st.integers(1, 60),
        **{name: st.just(value) for name, value in fixed.items()},
    )


@st.composite
def bear_game_settings(draw, players):
    bears = draw(st.none() | st.integers(1, (players - 1) // 2))
    switches = ("guru", "healer", "third_night", "ghosts_see_all", "prompts", "narrator_timers")
    return bear_game.Settings(
        bears=bears,
        guru_knows=bears and draw(st.integers(1, bears)),
        narrator=draw(st.sampled_from(["site", "person"])),
        **{switch: draw(st.booleans()) for switch in switches},
        **{timer: draw(st.integers(*bounds)) for timer, bounds in bear_game.TIMER_BOUNDS.items()},
    )


def check_bear_rush(before, after):
    assert after.bear >= before.bear or after.over
    assert after.energy >= 0
    assert after.settings.energy_cap is None or after.energy <= after.settings.energy_cap
    assert after.turn is None or after.over or after.racers[after.turn].eaten_in is None
    assert not any(choice and racer.eaten_in for choice, racer in zip(after.choices, after.racers, strict=False))
    if before.choosing and after.choosing:
        assert after.racers == before.racers, "a choice moved someone before the reveal"


def check_bear_game(before, after):
    assert len(before.living) - len(after.living) <= 1
    if before.phase == "casting":
        return
    assert after.cast == before.cast
    assert after.cast.roles.count("bear") == after.mix.bears
    assert len(after.cast.shown) == after.mix.guru_knows
    bears = len(after.living_with("bear"))
    winner = "humans" if not bears else "bears" if len(after.living) - bears == 1 else None
    assert after.outcome == winner or (after.outcome, winner) == ("draw", None)
    assert all(day.killed is None or after.cast.roles[day.killed] != "bear" for day in after.days)


class Recipe(NamedTuple):
    settings: Callable
    check: Callable
    kinds: tuple[str, ...]
    options: tuple[str, ...] = ()
    moving_on: tuple[str, ...] = ()  # what a narrator sends when nothing is timed


RECIPES = {
    "bear-rush": Recipe(bear_rush_settings, check_bear_rush, ("roll", "draw", "custom", "trail")),
    "bear-game": Recipe(
        bear_game_settings,
        check_bear_game,
        (*bear_game_commands.BY_SEATS, *bear_game_commands.BY_NARRATOR),
        (*ROLES, *Reason, *Topic, *Trust),
        ("advance", "confirm", "shuffle"),
    ),
}


@cache
def recipe_for(game):
    """A game with no recipe is played with its default settings, and with the kinds of command that its bots send."""
    if game.key in RECIPES:
        return RECIPES[game.key]
    rng, bots = Random(0), dict.fromkeys(range(game.min_players), bot_for(game.key, Level.HARD))
    state, _ = game.start(game.settings_type(), Seating(len(bots)), rng)
    kinds = {command.kind for command, _, _ in play_out(game, state, bots, lambda seat: seat, lambda step: rng)}
    return Recipe(lambda players: st.just(game.settings_type()), lambda before, after: None, tuple(sorted(kinds)))


def junk(recipe, step, players, rng):
    """Any command at all, though often enough a legal one."""
    anyone = [*range(players), PUBLIC, players, 10**30]
    return Command(
        kind=rng.choice([*recipe.kinds, TIMEOUT, NUDGE, "", "\0"]),
        step=step.number + rng.choice([0] * 8 + [-1, 1]),
        actor=rng.choice([rng.choice(anyone), rng.choice(step.awaited or anyone), rng.choice([NARRATOR, SITE])]),
        target=rng.choice([None, *anyone]),
        value=rng.choice([None, rng.randint(-1, 7), rng.randint(1, 200), 10**30]),
        option=rng.choice([None, None, "junk", rng.choice(recipe.options or [""])]),
        seats=tuple(rng.choices(anyone, k=rng.randrange(3))),
    )


def attempt(game, state, players, rng):
    """The next thing that happens at an unruly table, if anything does."""
    recipe, step, whim = recipe_for(game), game.step(state), rng.random()
    seat = rng.choice([seat for seat in step.awaited if seat >= 0] or game.in_play(state))
    if whim < 0.45:
        return junk(recipe, step, players, rng)
    if whim < 0.85:
        command = bot_for(game.key, rng.choice(list(Level)))(game.view(state, seat), seat, seat)
        if command:
            game.apply(state, command, rng)  # a bot is never refused
        return command
    if whim < 0.87:
        bots = tuple(rng.sample(range(players), rng.randint(0, players)))
        return game.on_seating(state, Seating(players, bots, narrated=rng.random() < 0.9))
    if whim < 0.9:
        return game.on_talk(state, seat, (rng.randrange(players),))
    if whim < 0.93:
        understood = (rng.choice(recipe.kinds + recipe.options), rng.choice([None, *range(players)]))
        return next(iter(game.on_hearing(state, seat, [understood])), None)
    if step.seconds is None and NARRATOR in step.awaited:
        return Command(rng.choice(recipe.moving_on), step.number, NARRATOR)
    return Command(TIMEOUT, step.number, SITE)


def check_contract(game, before, command, after, events, chance):
    step = game.step(after)
    assert step.number >= game.step(before).number
    assert set(game.in_play(after)) <= set(game.in_play(before))
    assert set(step.awaited) <= {*game.in_play(after), NARRATOR}
    assert game.result(after) or step.seconds or step.awaited, "nothing would ever move this step on"
    assert msgspec.json.decode(msgspec.json.encode([event.data for event in events])) == [e.data for e in events]
    if chance.drew:
        assert step.number > command.step or game.result(after)
    if command.kind != NUDGE:
        try:
            repeated = game.apply(after, command, chance)
        except Refusal:
            return
        assert repeated == (after, [])


class WatchedChance(SeededChance):
    drew = False

    def randrange(self, stop):
        self.drew = True
        return super().randrange(stop)


def round_trip(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@settings(QUICK, max_examples=25)
@given(data=st.data(), seed=SEEDS)
def test_random_play_ends_keeps_the_contract_and_replays(game_key, data, seed):
    game = rules_for(game_key)
    sizes = st.integers(game.min_players, game.max_players)
    players = data.draw(st.sampled_from([game.min_players, game.max_players]) | sizes, label="players")
    play_at_random(game, data.draw(recipe_for(game).settings(players), label="settings"), players, seed)


@pytest.mark.parametrize("fixed", [{"pace": bear_rush.Pace.TOGETHER}, {"preset": bear_rush.Preset.STAMPEDE}], ids=str)
@settings(QUICK, max_examples=10)
@given(data=st.data(), seed=SEEDS)
def test_so_does_a_race_in_which_all_move_at_once(fixed, data, seed):
    game = rules_for("bear-rush")
    fewest = game.fewest_players(bear_rush.Settings(**fixed))
    players = data.draw(st.sampled_from([fewest, game.max_players]) | st.integers(fewest, 12), label="players")
    play_at_random(game, data.draw(bear_rush_settings(players, **fixed), label="settings"), players, seed)


def play_at_random(game, chosen, players, seed):
    rng = Random(seed)
    assert game.load_settings(round_trip(chosen)) == chosen
    narrated = game.wants_narrator(chosen)
    seating = Seating(players, narrated=narrated, deviceless=tuple(range(0, players, 2)) if narrated else ())
    state, events = game.start(chosen, seating, SeededChance(seed, OPENING_STEP))
    log = [(None, state, events)]

    for _ in range(MOST_ATTEMPTS):
        if game.result(state):
            break
        if (command := attempt(game, state, players, rng)) is None:
            continue
        chance = WatchedChance(seed, game.step(state).number)
        try:
            after, events = game.apply(state, command, chance)
        except Refusal as refusal:
            assert str(refusal)
            continue
        check_contract(game, state, command, after, events, chance)
        recipe_for(game).check(state, after)
        state = game.load_state(round_trip(after))
        assert state == after
        log.append((command, state, events))

    result = game.result(state)
    assert result, "the game never ended"
    assert sorted(standing.seat for standing in result.standings) == list(range(players))
    assert list(replay(game, chosen, seating, seed, [command for command, _, _ in log[1:]])) == log
