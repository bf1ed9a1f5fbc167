"""Seeded games of The Bear Game between bots and erratic people, who also type, ask and take lines back."""

from contextlib import suppress
from functools import cache
from random import Random

from games.bots.bear_game import easy_bot, hard_bot
from games.rules.bear_game.record import Phase, Saying, Topic
from games.rules.bear_game.settings import Settings
from games.rules.contract import SITE, TIMEOUT, Command, Event, Refusal, Seating
from tests.rules.bear_game.table import GAME, Table

MIXES = (
    (5, {}),
    (7, {}),
    (7, {"bears": 3, "guru_knows": 2}),
    (6, {"guru": False}),
    (7, {"guru": False, "healer": False}),
    (9, {"third_night": True}),
)
WHIMS = (
    *Saying,
    "claim_healer",
    "accuse",
    "vote",
    "vote",
    "ask",
    "ask",
    "type",
    "take_back",
    "point",
    "pick",
    "protect",
)


def _whim(state, seat, rng):
    """A person's next commands, which the rules may refuse."""
    view, target = GAME.view(state, seat), rng.choice(state.living)
    kind = rng.choice([kind for kind in WHIMS if kind in view.actions or kind == "type"])
    if kind == "type":
        line = [(rng.choice((*Saying, "claim_healer")), rng.choice((target, target, None)))]
        return [*filter(None, [GAME.on_talk(state, seat, ())]), *GAME.on_hearing(state, seat, line)]
    if kind == "take_back":
        return [Command(kind, state.step, seat, value=view.typed.number)]
    if kind == "ask":
        target = state.today.statements[-1].seat if state.today.statements else target
        return [Command(kind, state.step, seat, target, option=rng.choice(("why", "why", *Topic)))]
    return [Command(str(kind), state.step, seat, None if kind == "point" and rng.random() < 0.3 else target)]


def _step(now, erratic, bots, rng):
    """The commands of one step. `now()` is the state after those so far."""
    step = now().step
    for _turn in range(3):
        for seat in rng.sample(now().living, len(now().living)):
            if now().step != step:
                return
            if seat in erratic:
                yield from _whim(now(), seat, rng) if rng.random() < erratic[seat] else ()
            elif (command := bots[seat](GAME.view(now(), seat), seat, seat)) and command.kind != "ready":
                yield command
    while now().step == step:
        state = now()
        if GAME.step(state).seconds:
            yield Command(TIMEOUT, step, SITE)
        elif state.phase in ("vote", "runoff"):
            seat = rng.choice(GAME.step(state).awaited)
            yield Command("vote", step, seat, rng.choice(state.living))
        elif state.phase in ("choosing", "discussion"):
            yield Command("ready", step, rng.choice(state.living))
        else:
            yield Command("go_on", step, state.learner)


def played(seed, *, is_lesson=False):
    """Each state of one game, with the events that led to it. Seat 0 is a lesson's learner."""
    rng = Random(seed)
    players, options = MIXES[seed % len(MIXES)]
    role = (
        rng.choice([role for role in ("bear", "guru", "healer", "human") if options.get(role, True)])
        if is_lesson
        else "off"
    )
    people = (0,) if is_lesson else (0, 3)
    seating = Seating(players, tuple(seat for seat in range(players) if seat not in people))
    moments = [GAME.start(Settings(learn_as=role, **options), seating, rng)]
    # To the advice a bot is any other player, and erratic ones bring about what bots seldom do.
    erratic = {
        seat: rng.choice((0.2, 0.9)) for seat in (range(players) if is_lesson and rng.random() < 0.7 else people)
    }
    bots = [rng.choice((easy_bot, hard_bot, hard_bot)) for _ in range(players)]
    while not moments[-1][0].outcome:
        for command in _step(lambda: moments[-1][0], erratic, bots, rng):
            with suppress(Refusal):
                moments.append(GAME.apply(moments[-1][0], command, rng))
    return moments


@cache
def lesson(seed):
    return played(seed, is_lesson=True)


class Staged(Table):
    """A game played by hand, for what chance seldom brings about. Its `moments` are like those of `played`."""

    def __init__(self, cast):
        super().__init__(cast, phase=Phase.CHOOSING)
        dealt = Event("roles_dealt", {"roles": self.state.cast.roles, "shown": self.state.cast.shown})
        self.moments = [(self.state, [dealt])]

    def apply(self, command, *draws):
        events = super().apply(command, *draws)
        self.moments.append((self.state, events))
        return events
