"""Which of the narrator's commands are final: those that draw on chance or show someone a secret."""

from games.rules.bear_game.record import Phase
from games.rules.bear_game.role import living_bears
from games.rules.bear_game.state import State
from games.rules.chance import Chance
from games.rules.contract import Event

# A removal tells everyone whether it ended the game, and even a quiet morning tells the bears of a save.
TELLING_EVENTS = frozenset({"roles_dealt", "guru_shown", "voted_out", "morning", "card_shown", "dart"})


class WatchedChance:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.drew = False

    def randrange(self, stop: int, /) -> int:
        self.drew = True
        return self._chance.randrange(stop)


def is_final(before: State, after: State, events: list[Event], *, drew: bool) -> bool:
    if drew or any(event.kind in TELLING_EVENTS for event in events):
        return True
    if after.mix.secret_ballots and any("tally" in event.data for event in events):
        # A second count would show, by its difference, the ballot that was entered again.
        return True
    if after.phase is Phase.BEARS and before.phase is not Phase.BEARS:
        # Going back would have to wait on whether a bear has pointed since, and so would tell.
        return after.any_device(after.living)
    pointed = after.phase is Phase.BEARS and after.nights[-1].pointing != before.nights[-1].pointing
    if pointed and after.any_device(living_bears(after)):
        return True
    ghosts = filter(after.is_ghost, range(after.mix.players))
    in_secret = pointed or any(event.secret and event.kind != "voted" for event in events)
    return in_secret and after.settings.ghosts_see_all and after.any_device(ghosts)


def hangs_on_a_secret(before: State, after: State) -> bool:
    """Whether, for all that the table knows, the bears could be tied or one of them could be watching."""
    if before.phase is not Phase.BEARS or before.mix.bears == 1:
        return False
    return after.step != before.step or (after.taps != before.taps and before.any_device(before.living))
