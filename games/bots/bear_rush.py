"""Bear Rush bots. Their one choice is whether to draw on a card square; they own no custom dice."""

from games.rules.bear_rush.risk import risk
from games.rules.bear_rush.state import View
from games.rules.bear_rush.turns import DRAW, ROLL
from games.rules.contract import Command


def roll_bot(view: View, seat: int, seed: int) -> Command | None:
    return Command(ROLL, view.step, seat) if view.turn == seat else None


def draw_bot(view: View, seat: int, seed: int) -> Command | None:
    """Takes a card whenever it may."""
    if view.turn != seat:
        return None
    return Command(DRAW if view.on_card_square(seat) else ROLL, view.step, seat)


def easy_bot(view: View, seat: int, seed: int) -> Command | None:
    """Looks one move ahead: draws only when that is the safer way past the bear's next move."""
    if view.turn != seat:
        return None
    danger = risk(view, seat) if view.on_card_square(seat) else None
    safer = danger is not None and danger.draw is not None and danger.roll is not None and danger.draw < danger.roll
    return Command(DRAW if safer else ROLL, view.step, seat)


hard_bot = draw_bot
