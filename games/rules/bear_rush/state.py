"""A race at one moment, and what the table shows of it. Neither grows as the race goes on."""

from msgspec import Struct

from games.rules.bear_rush.pieces import BEAR_DIE_SIDES, DECK, Card, Deck, is_card_square
from games.rules.bear_rush.settings import Settings


class Racer(Struct, frozen=True):
    square: int  # where they were eaten, once they are
    furthest: int
    eaten_in: int | None = None  # a round
    dice_used: int = 0


class Move(Struct, frozen=True):
    """A racer's turn."""

    kind: str  # "roll", "custom" or "draw"
    seat: int
    round: int
    origin: int
    square: int
    die: int | None = None
    card: Card | None = None  # None also when a draw's first squares won the race
    shift: int = 0  # squares that the card added or took
    timed_out: bool = False


class BearMove(Struct, frozen=True):
    round: int
    die: int
    origin: int
    square: int
    energy_used: int
    eaten: tuple[int, ...]


class State(Struct, frozen=True):
    settings: Settings
    order: tuple[int, ...]  # seats, in the order they move
    racers: tuple[Racer, ...]  # by seat
    turn: int | None  # a seat; None on the bear's turn and once the race is over
    step: int = 1
    round: int = 1
    bear: int = 0
    energy: int = 1
    over: bool = False
    winner: int | None = None
    last_move: Move | None = None
    last_roll: Move | None = None  # with a plain or a custom die
    last_draw: Move | None = None
    last_bear_move: BearMove | None = None


class View(State, frozen=True):
    """A race has no secrets, so every viewer gets the whole state, and what follows from it."""

    deck: Deck = DECK  # of the rules that this race is run by

    @property
    def bears_turn(self) -> bool:
        return self.turn is None and not self.over

    @property
    def bear_reach(self) -> tuple[int, int]:
        """The nearest and furthest squares on which the bear's next move can end, at its present energy."""
        return self.bear + self.energy + 1, self.bear + self.energy + BEAR_DIE_SIDES

    def lead(self, seat: int) -> int:
        return self.racers[seat].square - self.bear

    def on_card_square(self, seat: int) -> bool:
        return is_card_square(self.racers[seat].square)

    def dice_allowed(self, seat: int) -> int | None:
        """How many more custom dice the host's limit lets this racer use; None without a limit."""
        limit = self.settings.dice_limit
        return None if limit is None else limit - self.racers[seat].dice_used

    def moves_before_bear(self, seat: int) -> bool:
        """Whether this racer's turn in the present round is still to come."""
        return self.turn is not None and self.order.index(seat) >= self.order.index(self.turn)
