"""Bear Rush: a dice race with a bear behind the racers.

Events and their data:

- start: order, square, end_line, bear, energy, and together (only if all move at once)
- roll, custom: seat, round, origin, square, die, timed_out
- draw: seat, round, origin, via, card (None when `via` wins the race), shift, square, energy_before, energy
- bear: round, die, origin, square, energy_before, energy, eaten (seats)
- eaten, escaped: seat, round, square
- all_eaten: round

A choice has no event until its move is made. A Stampede adds these, with trails listed and numbered from the slowest:

- trails: round, dice, gains
- trail: seat, round, origin, square, trail, jammed, timed_out
- reveal: round, gains, takers (each trail's seats), jammed (a trail, or None)
- lot: round, seats (level and furthest over the end line)
"""

from collections.abc import Sequence

from msgspec.structs import asdict, astuple, replace

from games.rules.bear_rush import rounds, turns
from games.rules.bear_rush.choices import checked_choice
from games.rules.bear_rush.payouts import Payouts
from games.rules.bear_rush.pieces import DECK, DIE_SIDES
from games.rules.bear_rush.settings import (
    CLASSIC_START,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Pace,
    Preset,
    Settings,
    as_played,
    check,
    fewest_players,
)
from games.rules.bear_rush.state import UNSEEN, Racer, State, View
from games.rules.bear_rush.trails import TRAILS
from games.rules.bear_rush.turns import CUSTOM, DRAW, ROLL
from games.rules.chance import Chance, roll, shuffled
from games.rules.contract import (
    SITE,
    TIMEOUT,
    Command,
    Dusk,
    Event,
    Game,
    Refusal,
    Result,
    Seating,
    Standing,
    Step,
    gettext_noop,
)
from games.rules.dusk import LEAST_ROUND

BEAR_SECONDS = 0.6
REVEAL_SECONDS = 1.2
STAMPEDE_REVEAL_SECONDS = 2.6
BOT_SECONDS = 0.3


class BearRush(Game[Settings, State, View]):
    key = "bear-rush"
    title = gettext_noop("Bear Rush")
    min_players = MIN_PLAYERS
    max_players = MAX_PLAYERS
    settings_type = Settings
    state_type = State
    has_secrets = False
    auto_command = ROLL
    deck = DECK

    def check_settings(self, settings: Settings, players: int | None) -> list[Refusal]:
        return check(settings, players)

    def fewest_players(self, settings: Settings) -> int:
        return fewest_players(settings)

    def start(self, settings: Settings, seating: Seating, chance: Chance) -> tuple[State, list[Event]]:
        if refusals := check(settings, seating.players):
            raise refusals[0]
        settings, order = as_played(settings), shuffled(chance, range(seating.players))
        racers = (Racer(settings.start, settings.start),) * len(order)
        habits = ((0,) * len(TRAILS),) * len(order) if settings.is_stampede else ()
        state = State(settings, tuple(order), racers, turn=order[0], bear=settings.bear_start, habits=habits)
        opening = {"order": order, "square": settings.start, "end_line": settings.end_line}
        opening |= {"bear": state.bear, "energy": state.energy}
        if not settings.is_together:
            return state, [Event("start", opening)]
        state, events = rounds.begin(state, chance)
        return state, [Event("start", {**opening, "together": True}), *events]

    def apply(self, state: State, command: Command, chance: Chance) -> tuple[State, list[Event]]:
        if state.over:
            raise Refusal("over", "The race is over.")
        if command.step != state.step:
            raise Refusal("late", "That turn has already passed.")
        if command.kind == TIMEOUT and command.actor == SITE:
            return self._time_out(state, chance)
        seat, choice = command.actor, checked_choice(state, command)
        if state.choosing:
            return rounds.choose(state, seat, choice, chance, self.deck)
        if choice.kind == DRAW:
            return turns.draw_card(state, seat, chance, self.deck)
        return turns.move_by_die(state, seat, choice.kind, choice.value or roll(chance, DIE_SIDES))

    def _time_out(self, state: State, chance: Chance) -> tuple[State, list[Event]]:
        if state.settings.is_together:
            return rounds.reveal(state, chance, self.deck) if state.choosing else rounds.end(state, chance)
        if state.turn is None:
            return turns.move_bear(state, chance)
        return turns.move_by_die(state, state.turn, ROLL, roll(chance, DIE_SIDES), timed_out=True)

    def step(self, state: State) -> Step:
        awaited, settings = state.undecided, state.settings
        if not awaited:
            return Step(state.step, None if state.over else watching_seconds(settings), round=state.round)
        if settings.is_over_days:
            return Step(state.step, LEAST_ROUND, awaited, round=state.round, is_long=True, until_dusk=True)
        return Step(
            state.step,
            settings.round_seconds if state.choosing else settings.turn_seconds,
            awaited,
            counts_misses=True,
            bot_pace=BOT_SECONDS,
            round=state.round,
            bots_at_once=state.choosing,
        )

    def view(self, state: State, viewer: int) -> View:
        if state.choosing:
            seen = (choice if seat == viewer else choice and UNSEEN for seat, choice in enumerate(state.choices))
            state = replace(state, choices=tuple(seen))
        return View(*astuple(state), self.deck)  # type: ignore[call-arg]

    def in_play(self, state: State) -> tuple[int, ...]:
        if state.winner is not None:
            return (state.winner,)
        return tuple(seat for seat, racer in enumerate(state.racers) if racer.eaten_in is None)

    def may_act(self, state: State) -> tuple[int, ...]:
        return state.undecided

    def may_automate(self, state: State) -> bool:
        return not state.settings.is_stampede

    def result(self, state: State) -> Result | None:
        if not state.over:
            return None
        # The winner is the furthest, but may have been level with others and won by lot.
        marks = [(racer.furthest, seat == state.winner) for seat, racer in enumerate(state.racers)]
        standings = tuple(
            Standing(seat, 1 + sum(other > marks[seat] for other in marks), seat == state.winner, score=marks[seat][0])
            for seat in sorted(state.order, key=marks.__getitem__, reverse=True)
        )
        return Result("eaten" if state.winner is None else "escaped", standings)

    def payout(self, state: State, seat: int, payouts: Payouts) -> int:
        gained = state.racers[seat].furthest - state.settings.start
        for_distance = gained // payouts.squares_per_honey if payouts.squares_per_honey else 0
        return min(for_distance, payouts.distance_cap) + (payouts.race_win if seat == state.winner else 0)

    def house_rules(self, settings: Settings) -> bool:
        return settings.is_stampede or settings.energy_cap is not None or settings.start != CLASSIC_START

    def variant(self, settings: Settings) -> str:
        return settings.preset.value if settings.is_stampede else ""

    def dusk(self, settings: Settings) -> Dusk | None:
        return settings.dusk if settings.is_over_days else None

    def with_dusk(self, settings: Settings, dusk: Dusk | None) -> Settings:
        if dusk is None:
            return replace(settings, pace=Pace.TOGETHER) if settings.is_over_days else settings
        return replace(settings, preset=Preset.STAMPEDE, pace=Pace.DAYS, **asdict(dusk))

    def spends_die(self, command: Command) -> bool:
        """Whether the command's move uses up one of its actor's custom dice, once it is made."""
        return command.kind == CUSTOM

    def dice_chosen(self, state: State) -> list[int]:
        """The seats that have chosen a custom die for a move that is not yet made."""
        return [seat for seat, choice in enumerate(state.choices) if choice and choice.kind == CUSTOM]

    def dice_spent(self, events: Sequence[Event]) -> list[int]:
        return [event.data["seat"] for event in events if event.kind == CUSTOM]


def watching_seconds(settings: Settings) -> float:
    """From a round's last move to the bear's."""
    return STAMPEDE_REVEAL_SECONDS if settings.is_stampede else REVEAL_SECONDS if settings.is_together else BEAR_SECONDS
