"""A round in which everyone moves at once. The commands have been checked by now.

It takes two steps. In the first the racers choose, and its end makes all their moves. The second leaves time to
watch those, and its end moves the bear, unless someone has reached the end line.
"""

from msgspec.structs import replace

from games.rules.bear_rush import turns
from games.rules.bear_rush.pieces import DIE_SIDES, Deck
from games.rules.bear_rush.state import Choice, Move, State
from games.rules.bear_rush.trails import JAMMED_GAIN, SLOWEST, TRAILS, jammed_trail, roll_trails
from games.rules.bear_rush.turns import CUSTOM, DRAW, ROLL
from games.rules.chance import Chance, pick, roll
from games.rules.contract import Event

TRAIL = "trail"


def begin(state: State, chance: Chance) -> tuple[State, list[Event]]:
    state = replace(state, turn=None, choices=(None,) * len(state.racers))
    if not state.settings.is_stampede:
        return state, []
    trails = roll_trails(chance)
    rolled = {"round": state.round, "dice": [t.die for t in trails], "gains": [t.gain for t in trails]}
    return replace(state, trails=trails), [Event("trails", rolled)]


def choose(state: State, seat: int, choice: Choice, chance: Chance, deck: Deck) -> tuple[State, list[Event]]:
    """A choice can be changed until the last racer has made theirs."""
    state = replace(state, choices=(*state.choices[:seat], choice, *state.choices[seat + 1 :]))
    return (state, []) if state.undecided else reveal(state, chance, deck)


def reveal(state: State, chance: Chance, deck: Deck) -> tuple[State, list[Event]]:
    """Make the moves, in the racers' order."""
    stampede = state.settings.is_stampede
    fallback = Choice(TRAIL, SLOWEST) if stampede else Choice(ROLL)
    chosen = {seat: state.choices[seat] or fallback for seat in state.living}
    takers = [[seat for seat in chosen if chosen[seat] == Choice(TRAIL, trail)] for trail in TRAILS]
    jammed = jammed_trail([len(seats) for seats in takers])
    moves, events = [], []
    for seat, choice in chosen.items():
        state, move, event = _make_move(state, seat, choice, jammed, chance, deck)
        moves.append(move)
        events.append(event)
        if move.square >= state.settings.end_line and not stampede:
            break
    if stampede:
        gains = [trail.gain for trail in state.trails]
        events.append(Event("reveal", {"round": state.round, "gains": gains, "takers": takers, "jammed": jammed}))
        state = replace(state, habits=_habits(state, takers))
    return replace(state, choices=(), moves=tuple(moves), step=state.step + 1), events


def end(state: State, chance: Chance) -> tuple[State, list[Event]]:
    if state.decided:
        return _escape(state, chance)
    state, events = turns.move_bear(state, chance)
    if state.over:
        return state, events
    state, opening = begin(state, chance)
    return state, events + opening


def _make_move(
    state: State, seat: int, choice: Choice, jammed: int | None, chance: Chance, deck: Deck
) -> tuple[State, Move, Event]:
    timed_out = state.choices[seat] is None
    if choice.kind == ROLL:
        return turns.run_by_die(state, seat, ROLL, roll(chance, DIE_SIDES), timed_out=timed_out)
    if choice.kind == CUSTOM:
        return turns.run_by_die(state, seat, CUSTOM, choice.value)
    if choice.kind == DRAW:
        return turns.run_by_card(state, seat, chance, deck)
    origin, trail, stuck = state.racers[seat].square, choice.value, choice.value == jammed
    square = origin + (JAMMED_GAIN if stuck else state.trails[trail].gain)
    move = Move(TRAIL, seat, state.round, origin, square, timed_out=timed_out, trail=trail, jammed=stuck)
    return turns.run(state, move, square, {"trail": trail, "jammed": stuck, "timed_out": timed_out})


def _habits(state: State, takers: list[list[int]]) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(times + (seat in seats) for times, seats in zip(habit, takers, strict=True))
        for seat, habit in enumerate(state.habits)
    )


def _escape(state: State, chance: Chance) -> tuple[State, list[Event]]:
    """The furthest over the end line wins, and then the lot."""
    front = max(racer.square for racer in state.racers)
    level = [seat for seat in state.living if state.racers[seat].square == front]
    winner = pick(chance, level) if len(level) > 1 else level[0]
    events = [Event("lot", {"round": state.round, "seats": level})] if len(level) > 1 else []
    events.append(Event("escaped", {"seat": winner, "round": state.round, "square": front}))
    return replace(state, over=True, winner=winner, step=state.step + 1), events
