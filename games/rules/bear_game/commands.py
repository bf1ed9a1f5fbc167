"""Who may send each kind of command, and in which phases."""

from functools import lru_cache

from games.rules.bear_game import casting, flow, hearing, night, over_days, questions, talk, undo, voting
from games.rules.bear_game.finality import WatchedChance
from games.rules.bear_game.record import (
    BALLOT_CALLS,
    BALLOTS_OPEN,
    CLAIM,
    FULL_TIME,
    NIGHT,
    Phase,
    Saying,
    claimed_role,
)
from games.rules.bear_game.role import ROLES, night_roles, not_your_role, role_of
from games.rules.bear_game.roles import guru
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Change, Handler, Handlers, State
from games.rules.chance import Chance
from games.rules.contract import NARRATOR, NUDGE, SITE, TIMEOUT, Command, Refusal
from games.rules.contract import gettext_noop as _

DAYTIME = (Phase.DISCUSSION, *BALLOTS_OPEN)
OPEN_TALK = (Phase.DISCUSSION, *BALLOT_CALLS)
IN_PLAY = (Phase.CHOOSING, *DAYTIME, *NIGHT, Phase.DART)

BY_SEATS: Handlers = {
    "ready": (flow.ready, (Phase.CHOOSING, Phase.DISCUSSION)),
    "unready": (flow.unready, (Phase.CHOOSING, Phase.DISCUSSION)),
    "vote": (voting.vote, BALLOTS_OPEN),
    Saying.ACCUSE.value: (talk.say, DAYTIME),
    Saying.DEFEND.value: (talk.say, DAYTIME),
    questions.ASK: (questions.ask, OPEN_TALK),
    **dict.fromkeys(questions.ANSWERS, (questions.answer, DAYTIME)),
    hearing.TAKE_BACK: (hearing.take_back, DAYTIME),
    "pick": (night.pick, NIGHT),
    night.POINT: (night.point, (Phase.BEARS,)),
    night.HUNCH: (night.hunch, NIGHT),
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
    "give_bear": (guru.give_bear, NIGHT),
    undo.UNDO: (undo.undo, (Phase.CASTING, *IN_PLAY)),
}
BY_SITE: Handlers = {
    TIMEOUT: (flow.timeout, IN_PLAY),
    NUDGE: (flow.nudge, (Phase.DISCUSSION,)),
    "talked": (talk.talked, DAYTIME),
    hearing.HEARD: (hearing.heard, DAYTIME),
    "reseat": (flow.reseat, (Phase.CASTING, *IN_PLAY)),
}
BY_SITE_OVER_DAYS: Handlers = {
    **BY_SITE,
    TIMEOUT: (over_days.timeout, IN_PLAY),
    NUDGE: (over_days.last_call, (Phase.DISCUSSION,)),
}


def _only_for(role: str, handle: Handler) -> Handler:
    def checked(state: State, command: Command, chance: Chance) -> Change:
        if role_of(state, command.actor).key != role:
            raise not_your_role()
        return handle(state, command, chance)

    return checked


@lru_cache(maxsize=256)
def seat_handlers(mix: Mix) -> Handlers:
    """With what the cast's roles bring."""
    roles = [ROLES[key] for key in mix.special]
    return {
        **BY_SEATS,
        **{CLAIM + role.key: (talk.say, DAYTIME) for role in roles if role.claim},
        **{role.move: (_only_for(role.key, night.move), (Phase.HEALER,)) for role in night_roles(mix)},
        **{
            kind: (_only_for(role.key, handle), phases)
            for role in roles
            for kind, (handle, phases) in role.commands.items()
        },
    }


@lru_cache(maxsize=256)
def seat_handlers_over_days(mix: Mix) -> Handlers:
    """Nobody is ever ready, ballots are open all day, and the night's one step takes all its moves."""
    live = seat_handlers(mix)
    choices = ("pick", night.POINT, night.HUNCH, *(role.move for role in night_roles(mix)))
    return {
        **{kind: handler for kind, handler in live.items() if kind not in ("ready", "unready", "go_on")},
        "vote": (voting.vote, (Phase.DISCUSSION,)),
        **{kind: (over_days.until_all_have_chosen(live[kind][0]), (Phase.BEARS,)) for kind in choices},
        **{
            kind: (_only_for(key, handle), phases)
            for key in mix.special
            for kind, (handle, phases) in ROLES[key].commands_over_days.items()
        },
    }


def handlers_for(state: State, actor: int) -> Handlers:
    if actor == SITE:
        return BY_SITE_OVER_DAYS if state.over_days else BY_SITE
    if actor == NARRATOR and state.narrated:
        return BY_NARRATOR
    if actor not in state.living:
        return {}
    return seat_handlers_over_days(state.mix) if state.over_days else seat_handlers(state.mix)


def apply(state: State, command: Command, chance: Chance) -> Change:
    if state.phase is Phase.OVER:
        raise Refusal("game_over", _("The game is over."))
    if command.step != state.step and not undo.is_for_latest(command):
        raise Refusal("late", _("Too late: the game has moved on."))
    if state.is_ghost(command.actor):
        raise Refusal("ghost", _("Ghosts only watch."))
    handlers = handlers_for(state, command.actor)
    if command.kind not in handlers and command.actor in state.living and claimed_role(command.kind):
        raise Refusal("bad_role", _("That role is not in this game."))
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
