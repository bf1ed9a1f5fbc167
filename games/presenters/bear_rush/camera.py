"""Which stretch of the course is drawn, and where each pawn stands on it. Lengths are in the track's SVG units."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from games.rules.bear_rush.state import View

WIDTH = 600
BEAR_ROOM = 110  # left of the first square in view, for the bear's body
FIELD = 460  # the width over which the squares in view are spread
PAWN_WIDTH = 36
LANES = 4

CLOSEST_SPAN = 24  # squares
WIDEST_SPAN_FOR_A_FAR_BEAR = 72
BEAR_IS_NEAR = 12  # squares beyond its reach
USUAL_MOVE = 4
HOME_STRETCH = 12  # squares from which the end line is kept in view


class Camera(Struct, frozen=True):
    first: int  # the square at the left of the field
    span: int  # squares across the field

    @property
    def zoom(self) -> float:
        return FIELD / self.span

    def x(self, square: float) -> int:
        return round(BEAR_ROOM + (square - self.first) * FIELD / self.span)

    def milestones(self) -> range:
        """The squares to number, with some beyond each edge so that they slide into view."""
        gap = next(gap for gap in (5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000) if gap * 6 >= self.span)
        start = max(0, (self.first - self.span // 4) // gap * gap)
        return range(start, self.first + self.span + 2 * gap, gap)


class Spot(Struct, frozen=True):
    x: int
    lane: int
    folded: bool = False  # no lane had room, so it is counted in a crowd


def aim(view: View, squares: Mapping[int, int], waiting: frozenset[int]) -> Camera:
    """Take in the racers on `squares`, and the bear too unless it is far behind them."""
    # Counting on the moves still to come keeps the zoom from changing twice in every round.
    front = max(square + (USUAL_MOVE if seat in waiting else 0) for seat, square in squares.items())
    if front + HOME_STRETCH >= view.settings.end_line:
        front = max(front, view.settings.end_line)
    back = min(squares.values())
    if front - view.bear <= WIDEST_SPAN_FOR_A_FAR_BEAR or back - view.bear_reach[1] <= BEAR_IS_NEAR:
        first = view.bear
    else:
        first = (back - USUAL_MOVE) // 10 * 10
    return Camera(first, span_for(front - first))


def span_for(squares: int) -> int:
    """The zoom has few steps, so that it seldom changes."""
    span = CLOSEST_SPAN
    while span < squares:
        span += span // 4
    return span


def place(camera: Camera, squares: Mapping[int, int], order: tuple[int, ...]) -> dict[int, Spot]:
    """Each racer keeps to a lane of their own while it has room, and otherwise takes any that has."""
    taken: list[list[int]] = [[] for _ in range(LANES)]
    first_lane = max(0, LANES - len(order) + 1) // 2
    spots = {}
    for position, seat in enumerate(order):
        if seat not in squares:
            continue
        x, home = camera.x(squares[seat]), (first_lane + position) % LANES
        for lane in (home, *range(LANES)):
            if all(abs(x - other) >= PAWN_WIDTH for other in taken[lane]):
                taken[lane].append(x)
                spots[seat] = Spot(x, lane)
                break
        else:
            spots[seat] = Spot(x, home, folded=True)
    return spots


def crowds(spots: Mapping[int, Spot]) -> Counter[int]:
    """How many folded pawns stand at each x, with close neighbours counted together."""
    counts: Counter[int] = Counter()
    at = None
    for x in sorted(spot.x for spot in spots.values() if spot.folded):
        if at is None or x - at > 1.5 * PAWN_WIDTH:
            at = x
        counts[at] += 1
    return counts
