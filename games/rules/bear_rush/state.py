"""A race at one moment, and what the table shows of it. Neither grows as the race goes on."""

from msgspec import Struct

from games.rules.bear_rush.pieces import BEAR_DIE_SIDES, DECK, Card, Deck, is_card_square
from games.rules.bear_rush.settings import Settings
from games.rules.bear_rush.trails import Trail


class Racer(Struct, frozen=True):
    square: int  # where they were eaten, once they are
    furthest: int
    eaten_in: int | None = None  # a round
    dice_used: int = 0
    cards_drawn: int = 0
    card: Card | None = None  # turned by their latest move


class Move(Struct, frozen=True):
    """A racer's turn."""

    kind: str  # "roll", "custom", "draw" or "trail"
    seat: int
    round: int
    origin: int
    square: int
    die: int | None = None
    card: Card | None = None  # None also when a draw's first squares won the race
    shift: int = 0  # squares that the card added or took
    timed_out: bool = False
    trail: int | None = None
    jammed: bool = False


class Choice(Struct, frozen=True):
    """A move that waits for the rest of the round."""

    kind: str  # as in Move
    value: int = 0  # a custom die's face, or a trail


UNSEEN = Choice("unseen")  # in a view, any other racer's choice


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
    turn: int | None  # a seat; None on the bear's turn, once the race is over, and when all move together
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
    # When all move together:
    choices: tuple[Choice | None, ...] = ()  # by seat while they choose, and otherwise empty
    moves: tuple[Move, ...] = ()  # of the latest round that was revealed, in order
    # In a Stampede:
    trails: tuple[Trail, ...] = ()  # of this round, slowest first
    habits: tuple[tuple[int, ...], ...] = ()  # by seat: how often they have taken each trail

    @property
    def living(self) -> tuple[int, ...]:
        """In the order they move."""
        return tuple(seat for seat in self.order if self.racers[seat].eaten_in is None)

    @property
    def choosing(self) -> bool:
        return bool(self.choices)

    @property
    def undecided(self) -> tuple[int, ...]:
        """The seats whose move or choice the race is waiting for."""
        if self.choosing:
            return tuple(seat for seat in self.living if self.choices[seat] is None)
        return () if self.turn is None else (self.turn,)

    @property
    def decided(self) -> bool:
        """Over, or with someone past the end line while the round's moves are still being shown."""
        return self.over or any(move.square >= self.settings.end_line for move in self.moves)


class View(State, frozen=True):
    """The whole state but for other racers' choices, and what follows from it."""

    deck: Deck = DECK  # of the rules that this race is run by

    @property
    def bears_turn(self) -> bool:
        return self.turn is None and not self.choosing and not self.decided

    @property
    def revealing(self) -> bool:
        """Whether the moves that were chosen together are being shown."""
        return bool(self.moves) and not self.choosing and not self.over

    @property
    def still_to_move(self) -> tuple[int, ...]:
        """The seats, eaten or not, whose place in the present round is yet to come."""
        if self.turn is None:
            return self.order if self.choosing else ()
        return self.order[self.order.index(self.turn) :]

    @property
    def bear_reach(self) -> tuple[int, int]:
        """The nearest and furthest squares on which the bear's next move can end, at its present energy."""
        return self.bear + self.energy + 1, self.bear + self.energy + BEAR_DIE_SIDES

    def waits_for(self, seat: int) -> bool:
        if self.choosing:
            return self.choices[seat] is None and self.racers[seat].eaten_in is None
        return self.turn == seat

    def choice_of(self, seat: int) -> Choice | None:
        return self.choices[seat] if self.choosing else None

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
        return seat in self.still_to_move
