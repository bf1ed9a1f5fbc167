"""How a bot plays a role. Each role's are one module in `roles/`, and a role that has none is played at random."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import CLAIM
from games.rules.contract import Command


class Habits:
    threat = 0.0  # how much the bears want its claimant dead, on the scale of a probability
    is_provable = False  # so a false claim to it is soon found out
    pleads = True  # defends itself when it is accused

    def leanings(self, mind: Mind) -> dict[int, float]:
        """What the bot's secrets add to its suspicion of each seat."""
        return {}

    def by_day(self, mind: Mind) -> Command | None:
        """A claim, or a command of the role's own. It comes before any other talk."""
        return None

    def at_night(self, mind: Mind) -> Command | None:
        return None if mind.own.tap else mind.command(mind.own.move, self.night_target(mind))

    def night_target(self, mind: Mind) -> int | None:
        return at_random(mind, mind.own.targets)

    def dart_target(self, mind: Mind) -> int | None:
        return at_random(mind, mind.others)

    def pose(self, mind: Mind, role: str) -> Command | None:
        """A claim to this role by a bot that does not hold it."""
        return mind.command(CLAIM + role)


class Honest(Habits):
    """Keeps its role to itself until it is about to go, or someone else claims it."""

    def by_day(self, mind: Mind) -> Command | None:
        is_due = mind.is_about_to_go or mind.hearsay.to(mind.own.role)
        return mind.command(CLAIM + mind.own.role) if is_due and not mind.has_claimed else None


AT_RANDOM = Habits()
HABITS: dict[str, Habits] = {}
HabitsT = TypeVar("HabitsT", bound=type[Habits])


def plays(role: str) -> Callable[[HabitsT], HabitsT]:
    def register(habits: HabitsT) -> HabitsT:
        HABITS[role] = habits()
        return habits

    return register


def habits_of(role: str) -> Habits:
    return HABITS.get(role, AT_RANDOM)


def at_random(mind: Mind, among: Sequence[int]) -> int:
    return among[int(mind.luck("at random", mind.view.step) * len(among))]
