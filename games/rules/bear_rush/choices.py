"""Whether a racer may make the move that they ask for."""

from games.rules.bear_rush.pieces import CARD_EVERY, DIE_SIDES, is_card_square
from games.rules.bear_rush.rounds import TRAIL
from games.rules.bear_rush.state import Choice, State
from games.rules.bear_rush.trails import TRAILS
from games.rules.bear_rush.turns import CUSTOM, DRAW, ROLL
from games.rules.contract import Command, Refusal, gettext_noop


def checked_choice(state: State, command: Command) -> Choice:
    """Raises Refusal."""
    _check_kind(state, command.kind)
    _check_mover(state, command.actor)
    if command.kind == CUSTOM:
        return Choice(CUSTOM, _named_face(state, command))
    if command.kind == TRAIL:
        if command.value is None or command.value not in TRAILS:
            raise Refusal("bad_trail", "Choose trail 0, 1 or 2, counted from the slowest.")
        return Choice(TRAIL, command.value)
    square = state.racers[command.actor].square
    if command.kind == DRAW and not is_card_square(square):
        message = gettext_noop("You can draw a card only on a multiple of %(every)s, and you are on %(square)s.")
        raise Refusal("no_card_here", message, every=CARD_EVERY, square=square)
    return Choice(command.kind)


def _check_kind(state: State, kind: str) -> None:
    if kind == ROLL and state.settings.is_stampede:
        raise Refusal("no_roll", "In a Stampede you take a trail instead of rolling.")
    if kind not in (TRAIL if state.settings.is_stampede else ROLL, DRAW, CUSTOM):
        raise Refusal("unknown_command", "That is not a move in Bear Rush.")


def _check_mover(state: State, seat: int) -> None:
    seated = 0 <= seat < len(state.racers)
    if seated and state.racers[seat].eaten_in is not None:
        raise Refusal("eaten", "The bear has eaten you, so you are out of this race.")
    if seat != state.turn and not (seated and state.choosing):
        raise Refusal("not_your_turn", "It is not your turn.")


def _named_face(state: State, command: Command) -> int:
    limit = state.settings.dice_limit
    if limit == 0:
        raise Refusal("dice_forbidden", "Custom dice are not allowed at this table.")
    if limit is not None and state.racers[command.actor].dice_used >= limit:
        message = gettext_noop("You have reached this table's limit on custom dice: %(limit)s a race.")
        raise Refusal("dice_limit", message, limit=limit)
    if command.value is None or not 1 <= command.value <= DIE_SIDES:
        raise Refusal("bad_face", "A custom die shows a number from 1 to 6.")
    return command.value
