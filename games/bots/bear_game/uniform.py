"""The baseline that the reference odds describe: every choice is uniform, and none is ever changed."""

from random import Random

from games.rules.bear_game.dart import DART
from games.rules.bear_game.night import HUNCH
from games.rules.bear_game.record import BALLOT_CALLS
from games.rules.bear_game.view import View
from games.rules.contract import Command


def random_bot(view: View, seat: int, seed: int) -> Command | None:
    if view.own is None:
        return None
    if "ready" in view.actions:
        return Command("ready", view.step, seat)
    if "vote" in view.actions and view.poll and view.poll.phase in BALLOT_CALLS:
        if any(ballot.seat == seat for ballot in view.poll.ballots):
            return None
        kind, choices = "vote", [other for other in view.poll.candidates or view.living if other != seat]
    elif view.own.move and view.own.tap is None:
        kind, choices = view.own.move, list(view.own.targets)
    elif view.over_days and HUNCH in view.actions and view.own.tap is None:
        kind, choices = HUNCH, [other for other in view.living if other != seat]
    elif DART in view.actions and view.own.aim is None:
        kind, choices = DART, [other for other in view.living if other != seat]
    else:
        return None
    return Command(kind, view.step, seat, target=Random(f"{seed}:{seat}:{view.step}").choice(choices))
