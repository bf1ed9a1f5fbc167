"""What a racer's turn and the bear's turn do to the race. The commands have been checked by now."""

from msgspec.structs import replace

from games.rules.bear_rush.pieces import (
    BEAR_DIE_SIDES,
    CARD_ENERGY,
    DECK,
    DRAW_ADVANCE,
    MEAL_COST,
    Deck,
    bounded_energy,
    turn_card,
)
from games.rules.bear_rush.state import BearMove, Move, Racer, State
from games.rules.chance import Chance, roll
from games.rules.contract import Event

ROLL = "roll"
CUSTOM = "custom"
DRAW = "draw"


def move_by_die(state: State, seat: int, kind: str, die: int, *, timed_out: bool = False) -> tuple[State, list[Event]]:
    return _end_turn(*run_by_die(state, seat, kind, die, timed_out=timed_out))


def draw_card(state: State, seat: int, chance: Chance, deck: Deck = DECK) -> tuple[State, list[Event]]:
    return _end_turn(*run_by_card(state, seat, chance, deck))


def run_by_die(state: State, seat: int, kind: str, die: int, *, timed_out: bool = False) -> tuple[State, Move, Event]:
    origin = state.racers[seat].square
    move = Move(kind, seat, state.round, origin, origin + die, die=die, timed_out=timed_out)
    return run(replace(state, last_roll=move), move, move.square, {"die": die, "timed_out": timed_out})


def run_by_card(state: State, seat: int, chance: Chance, deck: Deck) -> tuple[State, Move, Event]:
    origin = state.racers[seat].square
    via = origin + DRAW_ADVANCE
    card, shift = (None, 0) if via >= state.settings.end_line else turn_card(chance, deck)
    energy = bounded_energy(state.energy + (CARD_ENERGY.get(card, 0) if card else 0), state.settings.energy_cap)
    move = Move(DRAW, seat, state.round, origin, via + shift, card=card, shift=shift)
    details: dict[str, object] = {
        "via": via,
        "card": card.value if card else None,
        "shift": shift,
        "energy_before": state.energy,
        "energy": energy,
    }
    return run(replace(state, last_draw=move, energy=energy), move, max(via, move.square), details)


def run(state: State, move: Move, reached: int, details: dict[str, object]) -> tuple[State, Move, Event]:
    """Move the racer and no more: what comes next depends on the pace."""
    seat = move.seat
    racers = list(state.racers)
    before = racers[seat]
    racers[seat] = Racer(
        move.square,
        max(before.furthest, reached),
        dice_used=before.dice_used + (move.kind == CUSTOM),
        cards_drawn=before.cards_drawn + (move.kind == DRAW),
        card=move.card,
    )
    event = Event(move.kind, {**_place(move), "origin": move.origin, **details})
    return replace(state, racers=tuple(racers), last_move=move), move, event


def _end_turn(state: State, move: Move, event: Event) -> tuple[State, list[Event]]:
    state = replace(state, step=state.step + 1)
    if move.square >= state.settings.end_line:
        return replace(state, turn=None, over=True, winner=move.seat), [event, Event("escaped", _place(move))]
    return replace(state, turn=_first_living(state, state.order.index(move.seat) + 1)), [event]


def _place(move: Move) -> dict[str, int]:
    return {"seat": move.seat, "round": move.round, "square": move.square}


def move_bear(state: State, chance: Chance) -> tuple[State, list[Event]]:
    die = roll(chance, BEAR_DIE_SIDES)
    square = state.bear + die + state.energy
    eaten = [
        seat for seat in state.order if state.racers[seat].eaten_in is None and state.racers[seat].square <= square
    ]
    roused = bounded_energy(state.energy + (die == BEAR_DIE_SIDES), state.settings.energy_cap)
    energy = bounded_energy(roused - MEAL_COST * len(eaten), None)
    racers = list(state.racers)
    events = [
        Event(
            "bear",
            {
                "round": state.round,
                "die": die,
                "origin": state.bear,
                "square": square,
                "energy_before": state.energy,
                "energy": energy,
                "eaten": eaten,
            },
        )
    ]
    for seat in eaten:
        racers[seat] = replace(racers[seat], eaten_in=state.round)
        events.append(Event("eaten", {"seat": seat, "round": state.round, "square": racers[seat].square}))
    move = BearMove(state.round, die, state.bear, square, state.energy, tuple(eaten))
    state = replace(state, racers=tuple(racers), bear=square, energy=energy, last_bear_move=move, step=state.step + 1)
    first = _first_living(state, 0)
    if first is None:
        return replace(state, over=True), [*events, Event("all_eaten", {"round": state.round})]
    return replace(state, turn=first, round=state.round + 1), events


def _first_living(state: State, from_place: int) -> int | None:
    for seat in state.order[from_place:]:
        if state.racers[seat].eaten_in is None:
            return seat
    return None
