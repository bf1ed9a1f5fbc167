"""How long each step lasts and whom it waits for, from public facts alone."""

from games.rules.bear_game.record import ATTACKS, BALLOT_CALLS, FULL_TIME, NIGHT, Phase
from games.rules.bear_game.state import State
from games.rules.contract import NARRATOR, Step

LONGEST_STEP = 3600  # seconds, however often it is extended
LONGEST_SILENCE = 20
DART_SECONDS = 15
MOST_PROMPTS = 3  # in a day

TIMERS = {
    Phase.CHOOSING: "choosing_seconds",
    Phase.DISCUSSION: "discussion_seconds",
    Phase.VOTE: "vote_seconds",
    Phase.RUNOFF: "vote_seconds",
    Phase.FINAL_WORDS: "final_words_seconds",
    Phase.BEARS: "bears_seconds",
    Phase.HEALER: "healer_seconds",
}

# A lesson waits for its learner, but these steps last at least so many seconds, for the bots' sake.
LESSON_MINIMUMS = {Phase.FINAL_WORDS: 8, Phase.BEARS: 3, Phase.HEALER: 2}

# The slowest pace for bots, which by day leaves time to read each line, and how many commands for each living bot must
# fit into the step.
BOT_PACES = {
    Phase.CHOOSING: (0.2, 3),
    Phase.DISCUSSION: (3.0, 2),
    Phase.VOTE: (2.0, 2),
    Phase.RUNOFF: (2.0, 2),
    Phase.FINAL_WORDS: (2.0, 1.5),
    Phase.BEARS: (1.0, 2),
    Phase.HEALER: (1.0, 1),
    Phase.DART: (5.0, 0.1),
}


def seconds(state: State) -> int | None:
    """The step's length. With the timers off only night steps have one, which is their minimum."""
    if state.phase in (Phase.CASTING, Phase.OVER) or not _timer_runs(state):
        return None
    return state.extended_to or _length(state)


def _length(state: State) -> int:
    length = DART_SECONDS if state.phase is Phase.DART else int(getattr(state.settings, TIMERS[state.phase]))
    return length if state.pacesetter is None else min(length, LESSON_MINIMUMS.get(state.phase, length))


def _timer_runs(state: State) -> bool:
    if state.pacesetter is not None:
        return state.phase in FULL_TIME and not state.minimum_passed
    return state.timed or (state.phase in NIGHT and not state.minimum_passed)


def takes_nudge(state: State) -> bool:
    """The rules allow one nudge for each spell of the discussion. Stored logs may hold that many."""
    if state.phase is not Phase.DISCUSSION or state.narrated or not state.settings.prompts:
        return False
    return (state.nudges + 1) * _spell(state) < state.settings.discussion_seconds


def nudge_after(state: State) -> float | None:
    """The clock sends fewer: the wait doubles after each of a day's prompts, and there is none after the last."""
    prompts = len(state.prompted)
    if not takes_nudge(state) or prompts >= MOST_PROMPTS:
        return None
    skipped = sum(2**prompt - 1 for prompt in range(prompts + 1))
    after: float = (state.nudges + 1 + skipped) * _spell(state)
    return after if after < state.settings.discussion_seconds else None


def _spell(state: State) -> float:
    """The seconds without a word that make a silence."""
    return min(LONGEST_SILENCE, max(1, state.settings.discussion_seconds / 4))


def _awaited(state: State) -> tuple[int, ...]:
    seats: tuple[int, ...] = ()
    if state.phase is Phase.CHOOSING:
        seats = tuple(seat for seat in state.living if seat not in state.ready)
    elif state.phase in BALLOT_CALLS:
        voted = {ballot.seat for ballot in state.poll.ballots}
        seats = tuple(seat for seat in state.living if seat not in voted)
    elif state.aiming is not None:
        seats = (state.aiming,)
    if state.pacesetter is not None:
        its_move = state.phase is Phase.DISCUSSION or state.minimum_passed
        return (state.pacesetter,) if its_move else seats
    waits_for_narrator = state.phase is not Phase.OVER and seconds(state) is None
    return (*seats, NARRATOR) if waits_for_narrator else seats


def _bot_pace(state: State) -> float:
    if state.phase not in BOT_PACES:
        return 1.0
    slowest, commands = BOT_PACES[state.phase]
    bots = sum(seat in state.bots for seat in state.living) or 1
    return float(min(slowest, _length(state) / (commands * bots)))


def accused_by_people(state: State) -> set[int]:
    """Those whom a person has attacked in this step, and who have said nothing since."""
    accused: set[int] = set()
    for said in state.today.statements if state.days else ():
        accused.discard(said.seat)
        if said.step == state.step and said.kind in ATTACKS and said.target is not None and said.seat not in state.bots:
            accused.add(said.target)
    return accused


def step(state: State) -> Step:
    return Step(
        number=state.step,
        seconds=seconds(state),
        awaited=_awaited(state),
        counts_misses=state.phase in BALLOT_CALLS,
        hushed=state.phase in NIGHT,
        bot_pace=_bot_pace(state),
        nudge_after=nudge_after(state),
        round=len(state.days),
    )
