"""The narrator's undo. Each command that is not final leaves a note of what it replaced, and `undo` puts that back."""

import zlib

from msgspec.structs import replace

from games.rules.bear_game import night
from games.rules.bear_game.finality import is_final
from games.rules.bear_game.hearing import HEARD
from games.rules.bear_game.record import BALLOTS_OPEN, NIGHT, Phase, is_statement
from games.rules.bear_game.state import Change, State, StepLeft, Undoable, enter, note_today, note_tonight
from games.rules.chance import Chance
from games.rules.contract import NARRATOR, SITE, Command, Event, Refusal
from games.rules.contract import gettext_noop as _

UNDO = "undo"
LATEST = "latest"  # an undo's option
MOST_KEPT = 30  # a full table's ballots, and the steps around them


def keep_track(before: State, command: Command, after: State, events: list[Event], *, drew: bool) -> State:
    """`after`, with what can now be taken back."""
    if command.kind == UNDO or (after == before and not events):
        return after
    if command.actor != NARRATOR and not before.is_entered_by_narrator(command.actor):
        return replace(after, undoable=_left_by_others(before, command, after))
    if is_final(before, after, events, drew=drew):
        return replace(after, undoable=())
    return replace(after, undoable=(*before.undoable, _note(before, command, after, events))[-MOST_KEPT:])


def _left_by_others(before: State, command: Command, after: State) -> tuple[Undoable, ...]:
    """Once a player has acted in a step, there is no way back out of it. The narrator's entries in it remain."""
    notes = before.undoable
    if after.step != before.step or any(note.actor in after.bots for note in notes):
        return ()
    # The Healer's step keeps its taps instead, or an undo would show that the Healer had made none.
    if after.phase is Phase.HEALER or (command.actor == SITE and command.kind not in ("talked", HEARD)):
        return notes
    return notes[max((place + 1 for place, note in enumerate(notes) if note.left), default=0) :]


def _ticket(command: Command) -> int:
    """Not a count, which would differ in the replay of a match that began before there was an undo."""
    parts = (command.kind, command.step, command.actor, command.target, command.value, command.option, *command.seats)
    return zlib.crc32(" ".join(map(str, parts)).encode()) % 10**9


def _note(before: State, command: Command, after: State, events: list[Event]) -> Undoable:
    seat = command.actor
    left = _step_left(before) if after.step != before.step else None
    note = Undoable(_ticket(command), command.kind, seat, logged=bool(events), left=left)
    if seat == NARRATOR:
        draft = before.cast if before.phase is Phase.CASTING else None
        return replace(note, draft=draft, prompted=before.prompted, extended_to=before.extended_to)
    ballots = enumerate(before.poll.ballots if before.phase in BALLOTS_OPEN else ())
    return replace(
        note,
        ready=seat in before.ready,
        ballot=next(((place, ballot) for place, ballot in ballots if ballot.seat == seat), None),
        tap=next((tap for tap in before.taps if tap.seat == seat), None),
    )


def _step_left(state: State) -> StepLeft:
    return StepLeft(
        state.phase,
        state.step,
        days=len(state.days),
        polls=len(state.today.polls) if state.days else 0,
        nights=len(state.nights),
        ready=state.ready,
        taps=state.taps,
        speakers=state.speakers,
        named=state.named,
        prompted=state.prompted,
        extended_to=state.extended_to,
    )


def is_for_latest(command: Command) -> bool:
    """Sent before any news of the entry came, so it can name neither its ticket nor the step that it led to."""
    return command.kind == UNDO and command.option == LATEST


def undo(state: State, command: Command, chance: Chance) -> Change:
    if not state.undoable:
        raise Refusal("nothing_to_undo", _("There is nothing that can still be undone."))
    *earlier, note = state.undoable
    if command.value != note.ticket and not is_for_latest(command):
        raise Refusal("late", _("Too late: the game has moved on."))
    state = replace(state, undoable=tuple(earlier))
    if note.left:
        state = _go_back(state, note.left)
    if note.actor == NARRATOR:
        state = replace(state, cast=note.draft or state.cast, prompted=note.prompted, extended_to=note.extended_to)
    else:
        state = _restore_seat(state, note)
    seat = None if note.actor == NARRATOR else note.actor
    data = {"command": note.kind, "seat": seat, "phase": note.left and note.left.phase.value}
    was_secret = state.phase in NIGHT or (note.kind == "vote" and state.mix.secret_ballots)
    event = Event("taken_back", data, secret=seat is not None and was_secret)
    return state, [event] if note.logged else []


def _go_back(state: State, left: StepLeft) -> State:
    """The earlier phase as a new step, whose timer or minimum starts again."""
    healer_taps = state.taps if state.phase is Phase.HEALER else ()
    state = replace(
        enter(state, left.phase),
        days=state.days[: left.days],
        nights=state.nights[: left.nights],
        ready=left.ready,
        taps=left.taps,
        speakers=left.speakers,
        named=left.named,
        prompted=left.prompted,
        extended_to=left.extended_to,
        healer_taps=healer_taps,
    )
    if left.phase is Phase.BEARS:
        state = note_tonight(state, attacked=None)
    if not state.days:
        return state
    # What was said in that step still counts against each seat's allowance.
    statements = (replace(said, step=state.step) if said.step == left.step else said for said in state.today.statements)
    return note_today(state, polls=state.today.polls[: left.polls], statements=tuple(statements))


def _restore_seat(state: State, note: Undoable) -> State:
    """Touches nothing of other seats, which may have moved since."""
    seat = note.actor
    if is_statement(note.kind):
        said = state.today.statements
        last = max(place for place, statement in enumerate(said) if statement.seat == seat)
        return note_today(state, statements=said[:last] + said[last + 1 :])
    if state.phase in NIGHT:
        return night.restore_tap(state, seat, note.tap)
    if state.phase in BALLOTS_OPEN:
        ballots = [ballot for ballot in state.poll.ballots if ballot.seat != seat]
        if note.ballot:
            ballots.insert(*note.ballot)
        return note_today(state, polls=(*state.today.polls[:-1], replace(state.poll, ballots=tuple(ballots))))
    others = {*state.ready} - {seat}
    return replace(state, ready=tuple(sorted({*others, seat} if note.ready else others)))
