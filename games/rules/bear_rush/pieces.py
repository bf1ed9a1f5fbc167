"""The dice, the cards and the bear's energy."""

from enum import StrEnum
from functools import cache

from games.rules.chance import Chance, pick, roll

DIE_SIDES = 6
BEAR_DIE_SIDES = 3
MIN_ENERGY = 1
MEAL_COST = 3  # energy, for each racer eaten
CARD_EVERY = 5  # squares
DRAW_ADVANCE = 3  # squares gained before the card acts


class Card(StrEnum):
    IMPULSION = "impulsion"
    SUPER_IMPULSION = "super_impulsion"
    BACKWARD_PUSH = "backward_push"
    RANDOM_GIFT = "random_gift"
    TIREDNESS = "tiredness"
    HUNGER = "hunger"


Deck = tuple[Card, ...]  # each is equally likely at every draw

# Spelled out, in the order that draws count in, so that a new Card changes no race that was played without it.
DECK: Deck = (Card.IMPULSION, Card.SUPER_IMPULSION, Card.BACKWARD_PUSH, Card.RANDOM_GIFT, Card.TIREDNESS, Card.HUNGER)
CARD_SQUARES = {Card.IMPULSION: 3, Card.SUPER_IMPULSION: 5, Card.BACKWARD_PUSH: -5}
CARD_ENERGY = {Card.TIREDNESS: -1, Card.HUNGER: 1}
GIFT_DIRECTIONS = (1, -1)

# Equally likely results of a turn, as (squares gained, change to the bear's energy).
ROLL_OUTCOMES = tuple((face, 0) for face in range(1, DIE_SIDES + 1))


@cache
def draw_outcomes(deck: Deck) -> tuple[tuple[int, int], ...]:
    """Like ROLL_OUTCOMES, for a draw."""
    return tuple(
        (
            DRAW_ADVANCE + (direction * distance if card is Card.RANDOM_GIFT else CARD_SQUARES.get(card, 0)),
            CARD_ENERGY.get(card, 0),
        )
        for card in deck
        for direction in GIFT_DIRECTIONS
        for distance in range(1, DIE_SIDES + 1)
    )


def is_card_square(square: int) -> bool:
    return square % CARD_EVERY == 0


def turn_card(chance: Chance, deck: Deck = DECK) -> tuple[Card, int]:
    """A card, and the squares by which it shifts its drawer."""
    card = pick(chance, deck)
    if card is Card.RANDOM_GIFT:
        return card, pick(chance, GIFT_DIRECTIONS) * roll(chance, DIE_SIDES)
    return card, CARD_SQUARES.get(card, 0)


def bounded_energy(energy: int, cap: int | None) -> int:
    return max(MIN_ENERGY, energy if cap is None else min(energy, cap))
