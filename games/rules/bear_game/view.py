"""What one viewer may know. Each secret is added for those entitled to it; nothing is ever taken away."""

from msgspec import Struct
from msgspec.structs import replace

from games.rules.bear_game import hearing, hunches, night, pacing, questions, sealing
from games.rules.bear_game.commands import BY_SEATS, handlers_for
from games.rules.bear_game.foresight import may_be_final
from games.rules.bear_game.record import BALLOT_CALLS, BALLOTS_OPEN, CLAIM, NIGHT, Day, Phase, Poll, leaders
from games.rules.bear_game.role import Own, lone_winners, role_of, roles_called
from games.rules.bear_game.roles.guru import third_night_choices
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import QUIET_DAYS_TO_DRAW, Night, State, TypedLine, Undoable
from games.rules.bear_game.talk import statements_left
from games.rules.contract import NARRATOR, SITE

EXTENSION = 30  # seconds


class Secrets(Struct, frozen=True):
    """For the narrator, for ghosts unless the host said no, and for everyone at the end."""

    roles: tuple[str, ...]  # while casting, the narrator's draft, which starts as all humans
    shown: tuple[int, ...]  # the bears that the Guru is shown at the start
    hand_picked: bool
    nights: tuple[Night, ...]  # tonight's included
    third_night_told: bool
    third_night_bear: int | None
    third_night_choices: tuple[int, ...] | None  # for "give_bear"; empty: there is none; None: not due now
    hunch_scores: tuple[hunches.Score, ...] = ()  # at the end
    lone_winners: tuple[int, ...] = ()


class View(Struct, frozen=True):
    viewer: int
    step: int  # goes into every command
    phase: Phase
    mix: Mix
    narrated: bool  # by a person
    timed: bool  # False: the narrator moves the game on
    living: tuple[int, ...]
    days: tuple[Day, ...]  # the whole public record, today last; night N belongs to day N
    poll: Poll | None  # the open ballots, with a runoff's candidates or the accused; see Poll.tally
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
    voted: int = 0  # how many have a ballot in the vote or the runoff
    aiming: int | None = None  # who has a dart to send
    called: tuple[str, ...] = ()  # at night: the roles of its second step
    cards: tuple[Own, ...] = ()  # for the narrator, who shows them to players without a device
    advised: bool = False  # the learner wants advice
    over_days: bool = False  # the discussion has a `poll`, and the bears' step is the whole night

    @property
    def day(self) -> int:
        """The number of this day or night; 0 before the first."""
        return len(self.days)


def sees_everything(state: State, viewer: int) -> bool:
    return viewer == NARRATOR or state.phase is Phase.OVER or (state.settings.ghosts_see_all and state.is_ghost(viewer))


def view(state: State, viewer: int) -> View:
    seated = 0 <= viewer < state.mix.players and state.phase is not Phase.CASTING
    sees_all = sees_everything(state, viewer)
    days, poll = state.days, state.open_poll
    if state.mix.secret_ballots and not sees_all:
        days = sealing.sealed_days(state)
        poll = poll and sealing.with_own_ballot(days[-1].polls[-1], poll, viewer)
    has_cards = viewer == NARRATOR and state.phase is not Phase.CASTING
    return View(
        viewer=viewer,
        step=state.step,
        phase=state.phase,
        mix=state.mix,
        narrated=state.narrated,
        timed=state.timed,
        living=state.living,
        days=days,
        poll=poll,
        ready=state.ready,
        named=state.named,
        prompted=state.prompted[-1] if state.prompted else None,
        draw_warning=_draw_looms(state),
        outcome=state.outcome,
        actions=actions(state, viewer),
        extend_to=_extend_to(state) if viewer == NARRATOR else None,
        own=_own(state, viewer) if seated else None,
        secrets=_secrets(state) if sees_all else None,
        last_entry=state.undoable[-1] if viewer == NARRATOR and state.undoable else None,
        may_be_final=may_be_final(state) if viewer == NARRATOR else (),
        learner=state.learner,
        pacesetter=state.pacesetter,
        typed=hearing.latest_line(state, viewer),
        aloud=state.aloud or bool(state.deviceless),
        voted=len(state.poll.ballots) if poll and (state.over_days or state.phase in BALLOT_CALLS) else 0,
        aiming=state.aiming,
        called=roles_called(state) if state.phase in NIGHT else (),
        cards=tuple(_own(state, seat) for seat in range(state.mix.players)) if has_cards else (),
        advised=state.learner is not None and state.settings.advice,
        over_days=state.over_days,
    )


def _draw_looms(state: State) -> bool:
    return not state.outcome and state.quiet_days == QUIET_DAYS_TO_DRAW - 1 and not state.today.leavings


def _extend_to(state: State) -> int | None:
    length = pacing.seconds(state)
    return None if length is None or length >= pacing.LONGEST_STEP else min(length + EXTENSION, pacing.LONGEST_STEP)


def actions(state: State, viewer: int) -> tuple[str, ...]:
    handlers = {} if viewer == SITE else handlers_for(state, viewer)
    kinds = [kind for kind, (_handle, phases) in handlers.items() if state.phase in phases]
    if not kinds:
        return ()
    if viewer == NARRATOR:
        offered = _narrator_conditions(state)
        return tuple(kind for kind in kinds if offered.get(kind, True))
    if state.phase in NIGHT:
        return tuple(kind for kind in kinds if _is_offered_by_night(state, viewer, kind))
    role, offered = role_of(state, viewer), _conditions_by_day(state, viewer)
    offered |= dict.fromkeys(role.commands, role.may_command(state, viewer))
    speaks = offered["accuse"]
    return tuple(kind for kind in kinds if offered.get(kind, speaks if kind.startswith(CLAIM) else kind in BY_SEATS))


def _may_go_on(state: State, seat: int) -> bool:
    return seat == state.pacesetter and seat not in state.ready


def _is_offered_by_night(state: State, seat: int, kind: str) -> bool:
    if kind == night.HUNCH:
        return night.may_name_a_hunch(state, seat)
    if kind == "go_on":
        return _may_go_on(state, seat)
    role = role_of(state, seat)
    return role.may_command(state, seat) if kind in role.commands else kind in ("pick", night.move_of(state, seat)[0])


def _conditions_by_day(state: State, seat: int) -> dict[str, bool]:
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
        "go_on": _may_go_on(state, seat),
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
    own = Own(state.cast.roles[seat])
    if state.phase in NIGHT and seat in state.living:
        move, targets = night.move_of(state, seat)
        tap = next((tap for tap in state.taps if tap.seat == seat), None)
        hunch = next((tap.target for tap in state.nights[-1].hunches if tap.seat == seat), None)
        own = Own(own.role, tap=tap, move=move, targets=targets, hunch=hunch)
    elif (poll := state.open_poll) and poll.phase is Phase.FINAL_WORDS:
        earlier = next((ballot.target for ballot in state.today.polls[-2].ballots if ballot.seat == seat), None)
        own = Own(own.role, earlier_ballot=earlier)
    role = role_of(state, seat)
    if role.commands and seat in state.living:
        own = replace(own, commands=tuple(kind for kind in actions(state, seat) if kind in role.commands))
    return role.knows(state, seat, own)


def _secrets(state: State) -> Secrets:
    return Secrets(
        roles=state.cast.roles,
        shown=state.cast.shown,
        hand_picked=state.cast.hand_picked,
        nights=state.nights,
        third_night_told=state.third_night_told,
        third_night_bear=state.third_night_bear,
        third_night_choices=third_night_choices(state),
        hunch_scores=hunches.scores(state) if state.outcome else (),
        lone_winners=lone_winners(state) if state.outcome else (),
    )
