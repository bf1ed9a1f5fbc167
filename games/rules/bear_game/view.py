"""What one viewer may know. Each secret is added for those entitled to it; nothing is ever taken away."""

from typing import Any

from msgspec import Struct

from games.rules.bear_game import hearing, pacing, questions
from games.rules.bear_game.commands import handlers_for
from games.rules.bear_game.foresight import may_be_final
from games.rules.bear_game.night import third_night_choices
from games.rules.bear_game.record import BALLOTS_OPEN, NIGHT, Day, Phase, Poll, Role, leaders
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import QUIET_DAYS_TO_DRAW, Night, State, Tap, TypedLine, Undoable
from games.rules.bear_game.talk import statements_left
from games.rules.contract import NARRATOR, SITE

EXTENSION = 30  # seconds


class Own(Struct, frozen=True):
    """A seat's own secrets."""

    role: Role
    known_bears: tuple[int, ...] = ()  # for a bear all of them, itself included; for the Guru those shown
    third_night_told: bool = False  # the Guru has had the third night's answer, which is:
    third_night_bear: int | None = None  # one of known_bears, or None for "there is no other"
    tap: Tap | None = None  # this seat's choice in the present night step, the same for every role
    pointing: tuple[Tap, ...] = ()  # for a living bear in the bears' step: where each bear points
    night_targets: tuple[int | None, ...] = ()  # each past night alive: the bears' attack, or the Healer's choice


class Secrets(Struct, frozen=True):
    """For the narrator, for ghosts unless the host said no, and for everyone at the end."""

    roles: tuple[Role, ...]  # while casting, the narrator's draft, which starts as all humans
    shown: tuple[int, ...]  # the bears that the Guru is shown at the start
    hand_picked: bool
    nights: tuple[Night, ...]  # tonight's included
    third_night_told: bool
    third_night_bear: int | None
    third_night_choices: tuple[int, ...] | None  # for "give_bear"; empty: there is none; None: not due now


class View(Struct, frozen=True):
    viewer: int
    step: int  # goes into every command
    phase: Phase
    mix: Mix
    narrated: bool  # by a person
    timed: bool  # False: the narrator moves the game on
    living: tuple[int, ...]
    days: tuple[Day, ...]  # the whole public record, today last; night N belongs to day N
    poll: Poll | None  # the open ballots, with a runoff's candidates or the accused; count with record.tally
    ready: tuple[int, ...]  # bots are listed too, though they count only when no person is alive
    named: tuple[int, ...]  # whose names came up, in the discussion and the vote
    prompted: int | None  # whom the narrator last pointed at in this discussion
    draw_warning: bool  # nobody out today or tonight would end the game in a draw
    outcome: str | None  # "humans", "bears" or "draw"
    actions: tuple[str, ...]  # the kinds of command that this viewer may send now
    extend_to: int | None  # for the narrator: the `value` of an "extend" that adds 30 seconds
    own: Own | None  # for a seat, once roles are dealt
    secrets: Secrets | None
    last_entry: Undoable | None = None  # for the narrator: what "undo" would take back
    may_be_final: tuple[tuple[int, str], ...] = ()  # for the narrator: the actors and kinds to ask about first
    learner: int | None = None  # the one person in a lesson
    pacesetter: int | None = None  # the learner, while every step waits for them
    typed: TypedLine | None = None  # for a seat: its latest line that "take_back" would undo
    aloud: bool = False  # people talk where the site cannot hear, so the record does not show who is silent

    @property
    def day(self) -> int:
        """The number of this day or night; 0 before the first."""
        return len(self.days)


def sees_everything(state: State, viewer: int) -> bool:
    return viewer == NARRATOR or state.phase is Phase.OVER or (state.settings.ghosts_see_all and state.is_ghost(viewer))


def view(state: State, viewer: int) -> View:
    seated = 0 <= viewer < state.mix.players and state.phase is not Phase.CASTING
    return View(
        viewer=viewer,
        step=state.step,
        phase=state.phase,
        mix=state.mix,
        narrated=state.narrated,
        timed=state.timed,
        living=state.living,
        days=state.days,
        poll=state.poll if state.phase in BALLOTS_OPEN else None,
        ready=state.ready,
        named=state.named,
        prompted=state.prompted[-1] if state.prompted else None,
        draw_warning=_draw_looms(state),
        outcome=state.outcome,
        actions=actions(state, viewer),
        extend_to=_extend_to(state) if viewer == NARRATOR else None,
        own=_own(state, viewer) if seated else None,
        secrets=_secrets(state) if sees_everything(state, viewer) else None,
        last_entry=state.undoable[-1] if viewer == NARRATOR and state.undoable else None,
        may_be_final=may_be_final(state) if viewer == NARRATOR else (),
        learner=state.learner,
        pacesetter=state.pacesetter,
        typed=hearing.latest_line(state, viewer),
        aloud=state.aloud or bool(state.deviceless),
    )


def _draw_looms(state: State) -> bool:
    return not state.outcome and state.quiet_days == QUIET_DAYS_TO_DRAW - 1 and state.today.voted_out is None


def _extend_to(state: State) -> int | None:
    length = pacing.seconds(state)
    return None if length is None or length >= pacing.LONGEST_STEP else min(length + EXTENSION, pacing.LONGEST_STEP)


def actions(state: State, viewer: int) -> tuple[str, ...]:
    handlers = {} if viewer == SITE else handlers_for(state, viewer)
    kinds = [kind for kind, (_handle, phases) in handlers.items() if state.phase in phases]
    if not kinds:
        return ()
    offered = _narrator_conditions(state) if viewer == NARRATOR else _seat_conditions(state, viewer)
    return tuple(kind for kind in kinds if offered.get(kind, True))


def _seat_conditions(state: State, seat: int) -> dict[str, bool]:
    speaks = state.may_speak(seat) and statements_left(state, seat) > 0
    asked = {question.topic for question in questions.awaiting(state, seat)}
    return {
        **{kind: topic in asked for kind, topic in questions.ANSWERS.items()},
        questions.ASK: questions.questions_left(state, seat) > 0,
        hearing.TAKE_BACK: hearing.latest_line(state, seat) is not None,
        "ready": seat not in state.ready,
        "unready": seat in state.ready,
        "accuse": speaks,
        "defend": speaks,
        "claim_guru": speaks and state.mix.guru,
        "claim_healer": speaks and state.mix.healer,
        "point": state.cast.roles[seat] is Role.BEAR,
        "protect": state.cast.roles[seat] is Role.HEALER,
        "go_on": seat == state.pacesetter and seat not in state.ready,
    }


def _narrator_conditions(state: State) -> dict[str, bool]:
    return {
        "show_guru": state.mix.guru,
        "grant_words": state.phase in BALLOTS_OPEN and len(leaders(state.poll.ballots)) == 1,
        "advance": state.phase not in NIGHT or state.minimum_passed,
        "extend": _extend_to(state) is not None,
        "give_bear": third_night_choices(state) is not None,
        "undo": bool(state.undoable),
    }


def _own(state: State, seat: int) -> Own:
    role = state.cast.roles[seat]
    known: dict[str, Any] = {}
    if role is Role.BEAR:
        known["known_bears"] = tuple(other for other, held in enumerate(state.cast.roles) if held is Role.BEAR)
        known["night_targets"] = tuple(night.attacked for night in _nights_lived(state, seat))
        if state.phase is Phase.BEARS and seat in state.living:
            known["pointing"] = state.nights[-1].pointing
    elif role is Role.GURU:
        extra = () if state.third_night_bear is None else (state.third_night_bear,)
        known["known_bears"] = state.cast.shown + extra
        known["third_night_told"] = state.third_night_told
        known["third_night_bear"] = state.third_night_bear
    elif role is Role.HEALER:
        known["night_targets"] = tuple(night.protected for night in _nights_lived(state, seat))
    return Own(role, tap=next((tap for tap in state.taps if tap.seat == seat), None), **known)


def _nights_lived(state: State, seat: int) -> tuple[Night, ...]:
    """The finished nights that the seat was alive for."""
    finished = state.nights[:-1] if state.phase in NIGHT else state.nights
    for index, day in enumerate(state.days):
        if seat in (day.voted_out, day.killed):
            return finished[: index + (seat == day.killed)]
    return finished


def _secrets(state: State) -> Secrets:
    return Secrets(
        roles=state.cast.roles,
        shown=state.cast.shown,
        hand_picked=state.cast.hand_picked,
        nights=state.nights,
        third_night_told=state.third_night_told,
        third_night_bear=state.third_night_bear,
        third_night_choices=third_night_choices(state),
    )
