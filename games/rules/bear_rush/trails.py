"""A Stampede's three trails, and which of them jams."""

from collections.abc import Sequence

from msgspec import Struct

from games.rules.bear_rush.pieces import DIE_SIDES
from games.rules.chance import Chance, roll

BONUSES = (0, 2, 4)  # one die is rolled for each, in this order
SLOWEST, MIDDLE, FASTEST = TRAILS = range(3)
SMALLEST_JAM = 2  # racers
JAMMED_GAIN = 1


class Trail(Struct, frozen=True):
    die: int
    bonus: int

    @property
    def gain(self) -> int:
        return self.die + self.bonus


def roll_trails(chance: Chance) -> tuple[Trail, ...]:
    """Slowest first. Of two with the same number, the one with the larger bonus counts as the faster."""
    rolled = [Trail(roll(chance, DIE_SIDES), bonus) for bonus in BONUSES]
    return tuple(sorted(rolled, key=lambda trail: trail.gain))


def jammed_trail(crowds: Sequence[int]) -> int | None:
    """`crowds` counts the racers on each trail, slowest first."""
    fullest = max(TRAILS, key=lambda trail: (crowds[trail], trail))
    return fullest if crowds[fullest] >= SMALLEST_JAM else None
