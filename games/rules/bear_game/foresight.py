"""Tries each move that is open to the narrator, to find those that the console should ask about first.

A question is seen and heard across a room, so which moves ask follows from public facts alone.
"""

from games.rules.bear_game.commands import handlers_for
from games.rules.bear_game.finality import WatchedChance, hangs_on_a_secret, is_final
from games.rules.bear_game.hearing import TAKE_BACK
from games.rules.bear_game.questions import ANSWERS, ASK
from games.rules.bear_game.record import is_statement
from games.rules.bear_game.state import State
from games.rules.bear_game.undo import UNDO
from games.rules.contract import NARRATOR, Command, Refusal

NEVER_FINAL = frozenset({UNDO, ASK, TAKE_BACK, "hunch", *ANSWERS})  # nor is a statement; not worth trying at every move


class _AnyChance:
    """A trial must not look at the match's own draws."""

    def randrange(self, stop: int, /) -> int:
        return 0


def may_be_final(state: State) -> tuple[tuple[int, str], ...]:
    """Pairs of an actor, which is NARRATOR or a seat without a device, and a kind of command."""
    if not state.narrated:
        return ()
    return tuple(
        (actor, kind)
        for actor in (NARRATOR, *filter(state.is_entered_by_narrator, state.living))
        for kind, (_handle, phases) in handlers_for(state, actor).items()
        if state.phase in phases and kind not in NEVER_FINAL and not is_statement(kind) and _try(state, actor, kind)
    )


def _try(state: State, actor: int, kind: str) -> bool:
    handle, _phases = handlers_for(state, actor)[kind]
    for target in (None, *state.living):
        chance = WatchedChance(_AnyChance())
        try:
            after, events = handle(state, Command(kind, state.step, actor, target), chance)
        except Refusal:
            continue
        if is_final(state, after, events, drew=chance.drew) or hangs_on_a_secret(state, after):
            return True
        # Only the ballot that closes a vote can be final for one target and not for another.
        if after is not state and (target is None or after.step == state.step):
            break
    return False
