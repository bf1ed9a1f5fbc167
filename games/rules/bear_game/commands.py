"""Who may send each kind of command, and in which phases."""

from collections.abc import Callable

from games.rules.bear_game import casting, flow, hearing, night, questions, talk, undo, voting
from games.rules.bear_game.finality import WatchedChance
from games.rules.bear_game.record import BALLOT_CALLS, BALLOTS_OPEN, FULL_TIME, NIGHT, Phase, Saying
from games.rules.bear_game.state import Change, State
from games.rules.chance import Chance
from games.rules.contract import NARRATOR, NUDGE, SITE, TIMEOUT, Command, Refusal
from games.rules.contract import gettext_noop as _

Handlers = dict[str, tuple[Callable[[State, Command, Chance], Change], tuple[Phase, ...]]]

DAYTIME = (Phase.DISCUSSION, *BALLOTS_OPEN)
OPEN_TALK = (Phase.DISCUSSION, *BALLOT_CALLS)
IN_PLAY = (Phase.CHOOSING, *DAYTIME, *NIGHT)

BY_SEATS: Handlers = {
    "ready": (flow.ready, (Phase.CHOOSING, Phase.DISCUSSION)),
    "unready": (flow.unready, (Phase.CHOOSING, Phase.DISCUSSION)),
    "vote": (voting.vote, BALLOTS_OPEN),
    **{saying.value: (talk.say, DAYTIME) for saying in Saying},
    questions.ASK: (questions.ask, OPEN_TALK),
    **dict.fromkeys(questions.ANSWERS, (questions.answer, DAYTIME)),
    hearing.TAKE_BACK: (hearing.take_back, DAYTIME),
    "pick": (night.tap, NIGHT),
    "point": (night.point, (Phase.BEARS,)),
    "protect": (night.protect, (Phase.HEALER,)),
    "go_on": (flow.go_on, FULL_TIME),
}
BY_NARRATOR: Handlers = {
    "shuffle": (casting.shuffle, (Phase.CASTING,)),
    "assign": (casting.assign, (Phase.CASTING,)),
    "show_guru": (casting.show_guru, (Phase.CASTING,)),
    "confirm": (casting.confirm, (Phase.CASTING,)),
    "prompt": (flow.prompt, (Phase.DISCUSSION,)),
    "call_vote": (flow.advance, (Phase.DISCUSSION,)),
    "grant_words": (flow.grant_words, BALLOT_CALLS),
    "advance": (flow.advance, IN_PLAY),
    "extend": (flow.extend, IN_PLAY),
    "give_bear": (night.give_bear, NIGHT),
    undo.UNDO: (undo.undo, (Phase.CASTING, *IN_PLAY)),
}
BY_SITE: Handlers = {
    TIMEOUT: (flow.timeout, IN_PLAY),
    NUDGE: (flow.nudge, (Phase.DISCUSSION,)),
    "talked": (talk.talked, DAYTIME),
    hearing.HEARD: (hearing.heard, DAYTIME),
    "reseat": (flow.reseat, (Phase.CASTING, *IN_PLAY)),
}


def handlers_for(state: State, actor: int) -> Handlers:
    if actor == SITE:
        return BY_SITE
    if actor == NARRATOR and state.narrated:
        return BY_NARRATOR
    return BY_SEATS if actor in state.living else {}


def apply(state: State, command: Command, chance: Chance) -> Change:
    if state.phase is Phase.OVER:
        raise Refusal("game_over", _("The game is over."))
    if command.step != state.step and not undo.is_for_latest(command):
        raise Refusal("late", _("Too late: the game has moved on."))
    if state.is_ghost(command.actor):
        raise Refusal("ghost", _("Ghosts only watch."))
    handlers = handlers_for(state, command.actor)
    if command.kind not in handlers:
        raise Refusal("not_allowed", _("That move is not yours to make."))
    handle, phases = handlers[command.kind]
    if state.phase not in phases:
        raise Refusal("wrong_phase", _("That cannot be done in this part of the game."))
    if not state.narrated:
        return handle(state, command, chance)
    watched = WatchedChance(chance)
    after, events = handle(state, command, watched)
    return undo.keep_track(state, command, after, events, drew=watched.drew), events
