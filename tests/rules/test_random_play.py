"""One property test for every game: play it with legal and junk commands, and hold it to the contract."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple, get_args

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.bots.contract import Level
from games.bots.playout import play_out
from games.registry import bot_for, rules_for
from games.rules.bear_game import commands as bear_game_commands
from games.rules.bear_game import mixes
from games.rules.bear_game import settings as bear_game
from games.rules.bear_game.record import Reason, Topic, Trust, cards_shown
from games.rules.bear_game.role import ROLES, bears_of
from games.rules.bear_rush import settings as bear_rush
from games.rules.chance import OPENING_STEP, SeededChance
from games.rules.contract import NARRATOR, NUDGE, PUBLIC, SITE, TIMEOUT, Command, Refusal, Seating
from tests.support.replay import replay

pytestmark = pytest.mark.slow

MOST_ATTEMPTS = 30_000
QUICK = settings(deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
EVERY_ROLE = mixes.mix_for(bear_game.Settings(roles=tuple(ROLES)), bear_game.MAX_PLAYERS)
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


@st.composite
def house_tables(draw):
    """A size, and settings that can be played at it: a deck or none, and as many of some further roles as fit."""
    deck = draw(st.sampled_from(["classic", *get_args(bear_game.Deck)]))
    players = draw(st.sampled_from(sorted(mixes.deals(deck))))
    options = {option: draw(st.booleans()) for option in ("roles_shown", "secret_ballots")}
    chosen = replace(draw(bear_game_settings(players)), deck=deck, **options)
    if mixes.check(chosen, players):
        chosen = replace(chosen, bears=None, guru_knows=None)
    house = draw(st.permutations([key for key, role in ROLES.items() if role.is_house]))
    for role in house[draw(st.integers(0, len(house))) :]:
        if not mixes.check(more := replace(chosen, roles=(*chosen.roles, role)), players):
            chosen = more
    return players, chosen


def check_bear_rush(before, after):
    assert after.bear >= before.bear or after.over
    assert after.energy >= 0
    assert after.settings.energy_cap is None or after.energy <= after.settings.energy_cap
    assert after.turn is None or after.over or after.racers[after.turn].eaten_in is None
    assert not any(choice and racer.eaten_in for choice, racer in zip(after.choices, after.racers, strict=False))
    if before.choosing and after.choosing:
        assert after.racers == before.racers, "a choice moved someone before the reveal"


def check_bear_game(before, after):
    assert len(before.living) - len(after.living) <= (2 if before.phase == "dart" or before.aims else 1)
    if before.phase == "casting":
        return
    roles = after.cast.roles
    assert after.cast == before.cast
    assert sorted(roles) == sorted(mixes.role_cards(after.mix))
    assert [roles[seat] for seat in after.cast.shown] == ["bear"] * after.mix.guru_knows
    all_bears = bears_of(roles)
    assert len(all_bears) == after.mix.bears
    bears = len({*all_bears} & {*after.living})
    winner = "humans" if not bears else "bears" if len(after.living) - bears <= 1 else None
    assert after.outcome == winner or (after.outcome, winner) == ("draw", None)
    assert not any(day.killed in all_bears for day in after.days)

    assert (after.phase == "dart") == (after.aiming is not None)
    gone = [leaving.seat for day in after.days for leaving in day.leavings if leaving.seat != after.aiming]
    assert sorted((*gone, *after.living)) == list(range(after.mix.players))
    assert all(any(day.dart for day in after.days) for seat in gone if roles[seat] == "ranger")
    cards = cards_shown(after.days)
    assert all(role == roles[seat] for seat, role in cards.items())
    may_show = {seat for seat, role in enumerate(roles) if role in ("elder", "ranger")}
    assert {*gone} <= {*cards} <= {*gone, *may_show} if after.mix.roles_shown else {*cards} <= may_show
    if after.open_poll:
        assert all(ballot.weight == 1 + (ballot.seat in cards) for ballot in after.poll.ballots)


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
        (*bear_game_commands.seat_handlers(EVERY_ROLE), *bear_game_commands.BY_NARRATOR),
        (*ROLES, *Reason, *Topic, *Trust, *ROLES["tracker"].claim.findings),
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
    if whim < 0.1 and (offered := getattr(game.view(state, seat), "actions", ())):
        anything, target = junk(recipe, step, players, rng), rng.choice(game.in_play(state))
        return replace(anything, kind=rng.choice(offered), step=step.number, actor=seat, target=target)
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


STAMPEDE = {"preset": bear_rush.Preset.STAMPEDE}
AT_ONCE = [{"pace": bear_rush.Pace.TOGETHER}, STAMPEDE, STAMPEDE | {"pace": bear_rush.Pace.DAYS}]


@pytest.mark.parametrize("fixed", AT_ONCE, ids=str)
@settings(QUICK, max_examples=10)
@given(data=st.data(), seed=SEEDS)
def test_so_does_a_race_in_which_all_move_at_once(fixed, data, seed):
    game = rules_for("bear-rush")
    fewest = game.fewest_players(bear_rush.Settings(**fixed))
    players = data.draw(st.sampled_from([fewest, game.max_players]) | st.integers(fewest, 12), label="players")
    play_at_random(game, data.draw(bear_rush_settings(players, **fixed), label="settings"), players, seed)


@settings(QUICK, max_examples=20)
@given(table=house_tables(), seed=SEEDS)
def test_so_does_any_house_cast(table, seed):
    players, chosen = table
    play_at_random(rules_for("bear-game"), chosen, players, seed)


@settings(QUICK, max_examples=15)
@given(table=house_tables(), seed=SEEDS)
def test_so_does_any_cast_over_days(table, seed):
    players, chosen = table
    play_at_random(rules_for("bear-game"), replace(chosen, pace="days", narrator="site"), players, seed)


def test_random_play_makes_every_house_move():
    game, made = rules_for("bear-game"), set()
    for seed, narrator in enumerate(("site", "person", "site")):
        chosen = bear_game.Settings(bears=2, roles=EVERY_ROLE.roles, narrator=narrator, secret_ballots=seed == 1)
        made |= {command.kind for command, _, _ in play_at_random(game, chosen, 12, bytes([seed]))[1:]}
    assert made >= {"follow", "leave_honey", "hunch", "show_card", "dart", "claim_tracker"}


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
    return log
