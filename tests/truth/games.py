"""Seeded games of The Bear Game between bots and erratic people, who also type, ask and take lines back."""

from contextlib import suppress
from functools import cache
from random import Random

from games.bots.bear_game import easy_bot, hard_bot
from games.rules.bear_game.mixes import mix_for, role_cards
from games.rules.bear_game.record import Phase, Topic
from games.rules.bear_game.settings import Settings
from games.rules.bear_game.state import secret
from games.rules.contract import SITE, TIMEOUT, Command, Refusal, Seating
from tests.rules.bear_game.table import GAME, Table

CAMPFIRE, WOODS, MISCHIEF = ("twins", "elder", "ranger"), ("tracker", "beekeeper"), ("prankster", "poacher", "ranger")
MIXES = (
    (5, {}),
    (7, {}),
    (7, {"bears": 3, "guru_knows": 2}),
    (6, {"guru": False}),
    (7, {"guru": False, "healer": False}),
    (9, {"third_night": True}),
    (7, {"secret_ballots": True}),
    (7, {"roles_shown": True}),
    (8, {"roles": CAMPFIRE}),
    (8, {"roles": CAMPFIRE, "secret_ballots": True, "roles_shown": True}),
    (8, {"roles": (*WOODS, "spirit-bear")}),
    (7, {"roles": WOODS, "bears": 1, "secret_ballots": True}),
    (6, {"roles": ("tracker", "elder"), "bears": 1, "healer": False}),
    (8, {"roles": MISCHIEF}),
    (9, {"roles": (*MISCHIEF, *WOODS), "roles_shown": True}),
)
# Beside the claims and the moves that the cast brings.
WHIMS = ("accuse", "accuse", "defend", "vote", "vote", "ask", "ask", "type", "take_back", "point", "pick", "hunch")
FINDINGS = (None, "left", "left", "stayed")


def _claims(state):
    return [f"claim_{role}" for role in state.mix.special]


def _typed(state, seat, target, rng):
    if rng.random() < 0.3:
        line = (rng.choice(tuple(Topic)), rng.choice((target, None)), rng.randrange(state.mix.players))
    else:
        saying = rng.choice(("accuse", "defend", *_claims(state)))
        line = (saying, rng.choice((target, target, None)), None, rng.choice(FINDINGS))
    return [*filter(None, [GAME.on_talk(state, seat, ())]), *GAME.on_hearing(state, seat, [line])]


def _whim(state, seat, rng):
    """A person's next commands, which the rules may refuse."""
    view, target = GAME.view(state, seat), rng.choice(state.living)
    whims = (*WHIMS, *rng.sample(_claims(state), min(2, len(state.mix.special))), *view.own.commands, view.own.move)
    kind = rng.choice([kind for kind in whims if kind in view.actions or kind == "type"])
    if kind == "type":
        return _typed(state, seat, target, rng)
    if kind == "take_back":
        return [Command(kind, state.step, seat, value=view.typed.number)]
    if kind == "ask":
        target = state.today.statements[-1].seat if state.today.statements else target
        about = rng.choice((None, rng.randrange(state.mix.players)))
        return [Command(kind, state.step, seat, target, about, rng.choice(("why", "why", "opinion", *Topic)))]
    if kind in ("point", "dart") and rng.random() < 0.3:
        target = None
    return [Command(kind, state.step, seat, target, option=rng.choice(FINDINGS) if kind == "claim_tracker" else None)]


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
        elif state.phase == "dart":
            yield Command("dart", step, state.aiming, rng.choice((None, *state.living)))
        else:
            yield Command("go_on", step, state.learner)


@cache
def played(seed, *, is_lesson=False):
    """Each state of one game, with the events that led to it. Seat 0 is a lesson's learner."""
    rng = Random(seed)
    players, options = MIXES[seed % len(MIXES)]
    # The learner takes each of a cast's roles in turn, the house's first.
    cards = role_cards(mix_for(Settings(**options), players))
    roles = list(dict.fromkeys((*options.get("roles", ()), *cards)))
    turn = seed // len(MIXES) + (0 if "roles" in options else seed)
    role = roles[turn % len(roles)] if is_lesson else "off"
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


def lesson(seed):
    return played(seed, is_lesson=True)


class Staged(Table):
    """A game played by hand, for what chance seldom brings about. Its `moments` are like those of `played`."""

    def __init__(self, cast, **settings):
        super().__init__(cast, phase=Phase.CHOOSING, **settings)
        dealt = secret("roles_dealt", roles=self.state.cast.roles, shown=self.state.cast.shown)
        self.moments = [(self.state, [dealt])]

    def apply(self, command, *draws):
        events = super().apply(command, *draws)
        self.moments.append((self.state, events))
        return events
