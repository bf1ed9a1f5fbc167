"""Bear Rush: a dice race with a bear behind the racers.

Events and their data:

- start: order, square, end_line, bear, energy
- roll, custom: seat, round, origin, square, die, timed_out
- draw: seat, round, origin, via, card (None when `via` wins the race), shift, square, energy_before, energy
- bear: round, die, origin, square, energy_before, energy, eaten (seats)
- eaten, escaped: seat, round, square
- all_eaten: round
"""

from msgspec.structs import astuple

from games.rules.bear_rush import turns
from games.rules.bear_rush.payouts import Payouts
from games.rules.bear_rush.pieces import CARD_EVERY, DECK, DIE_SIDES, is_card_square
from games.rules.bear_rush.settings import CLASSIC_START, MAX_PLAYERS, MIN_PLAYERS, Settings, check
from games.rules.bear_rush.state import Racer, State, View
from games.rules.bear_rush.turns import CUSTOM, DRAW, ROLL
from games.rules.chance import Chance, roll, shuffled
from games.rules.contract import (
    SITE,
    TIMEOUT,
    Command,
    Event,
    Game,
    Refusal,
    Result,
    Seating,
    Standing,
    Step,
    gettext_noop,
)

BEAR_SECONDS = 0.6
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

    def start(self, settings: Settings, seating: Seating, chance: Chance) -> tuple[State, list[Event]]:
        if refusals := check(settings, seating.players):
            raise refusals[0]
        order = shuffled(chance, range(seating.players))
        state = State(settings, tuple(order), (Racer(settings.start, settings.start),) * len(order), turn=order[0])
        opening = {"order": order, "square": settings.start, "end_line": settings.end_line}
        return state, [Event("start", {**opening, "bear": state.bear, "energy": state.energy})]

    def apply(self, state: State, command: Command, chance: Chance) -> tuple[State, list[Event]]:
        if state.over:
            raise Refusal("over", gettext_noop("The race is over."))
        if command.step != state.step:
            raise Refusal("late", gettext_noop("That turn has already passed."))
        if command.kind == TIMEOUT and command.actor == SITE:
            if state.turn is None:
                return turns.move_bear(state, chance)
            return turns.move_by_die(state, state.turn, ROLL, roll(chance, DIE_SIDES), timed_out=True)
        if command.kind not in (ROLL, DRAW, CUSTOM):
            raise Refusal("unknown_command", gettext_noop("That is not a move in Bear Rush."))
        seat = command.actor
        if seat != state.turn:
            if 0 <= seat < len(state.racers) and state.racers[seat].eaten_in is not None:
                raise Refusal("eaten", gettext_noop("The bear has eaten you, so you are out of this race."))
            raise Refusal("not_your_turn", gettext_noop("It is not your turn."))
        if command.kind == ROLL:
            return turns.move_by_die(state, seat, ROLL, roll(chance, DIE_SIDES))
        if command.kind == CUSTOM:
            return turns.move_by_die(state, seat, CUSTOM, _named_face(state, command))
        square = state.racers[seat].square
        if not is_card_square(square):
            message = gettext_noop("You can draw a card only on a multiple of %(every)s, and you are on %(square)s.")
            raise Refusal("no_card_here", message, every=CARD_EVERY, square=square)
        return turns.draw_card(state, seat, chance, self.deck)

    def step(self, state: State) -> Step:
        if state.turn is None:
            return Step(state.step, None if state.over else BEAR_SECONDS)
        seconds = state.settings.turn_seconds
        return Step(state.step, seconds, (state.turn,), counts_misses=True, bot_pace=BOT_SECONDS, round=state.round)

    def view(self, state: State, viewer: int) -> View:
        return View(*astuple(state), self.deck)  # type: ignore[call-arg]

    def in_play(self, state: State) -> tuple[int, ...]:
        if state.winner is not None:
            return (state.winner,)
        return tuple(seat for seat, racer in enumerate(state.racers) if racer.eaten_in is None)

    def may_act(self, state: State) -> tuple[int, ...]:
        return () if state.turn is None else (state.turn,)

    def result(self, state: State) -> Result | None:
        if not state.over:
            return None
        # Nobody else has reached the end line, so the winner is also the furthest.
        scores = [racer.furthest for racer in state.racers]
        standings = tuple(
            Standing(seat, 1 + sum(other > scores[seat] for other in scores), seat == state.winner, score=scores[seat])
            for seat in sorted(state.order, key=lambda seat: -scores[seat])
        )
        return Result("eaten" if state.winner is None else "escaped", standings)

    def payout(self, state: State, seat: int, payouts: Payouts) -> int:
        gained = state.racers[seat].furthest - state.settings.start
        for_distance = gained // payouts.squares_per_honey if payouts.squares_per_honey else 0
        return min(for_distance, payouts.distance_cap) + (payouts.race_win if seat == state.winner else 0)

    def house_rules(self, settings: Settings) -> bool:
        return settings.energy_cap is not None or settings.start != CLASSIC_START

    def spends_die(self, command: Command) -> bool:
        """Whether the command uses up one of its actor's custom dice."""
        return command.kind == CUSTOM


def _named_face(state: State, command: Command) -> int:
    limit = state.settings.dice_limit
    if limit == 0:
        raise Refusal("dice_forbidden", gettext_noop("Custom dice are not allowed at this table."))
    if limit is not None and state.racers[command.actor].dice_used >= limit:
        message = gettext_noop("You have reached this table's limit on custom dice: %(limit)s a race.")
        raise Refusal("dice_limit", message, limit=limit)
    if command.value is None or not 1 <= command.value <= DIE_SIDES:
        raise Refusal("bad_face", gettext_noop("A custom die shows a number from 1 to 6."))
    return command.value
