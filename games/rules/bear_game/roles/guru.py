from msgspec.structs import replace

from games.rules.bear_game.casting import showable
from games.rules.bear_game.record import GURU, NIGHT
from games.rules.bear_game.role import Claim, Own, Role, register
from games.rules.bear_game.state import Change, State, secret
from games.rules.chance import Chance, pick
from games.rules.contract import Command, Refusal
from games.rules.contract import gettext_noop as _

GURU_NIGHT = 3


@register
class Guru(Role):
    """Knows a bear from the start, and may be shown another in the third night."""

    key = GURU
    title = _("Guru")
    not_cast = _("Choose who is the Guru.")
    is_house = False
    claim = Claim(names_a_seat=True, must_name=True)

    def knows(self, state: State, seat: int, own: Own) -> Own:
        told, bear = state.third_night_told, state.third_night_bear
        known = state.cast.shown + (() if bear is None else (bear,))
        return replace(own, known_bears=known, third_night_told=told, third_night_bear=bear)

    def at_dusk(self, state: State, chance: Chance) -> Change:
        """A person narrating has until dawn to choose the bear."""
        return (state, []) if state.narrated else self.at_dawn(state, chance)

    def at_dawn(self, state: State, chance: Chance) -> Change:
        choices = third_night_choices(state)
        if choices is None:
            return state, []
        return _tell(state, pick(chance, choices) if choices else None)


def third_night_choices(state: State) -> tuple[int, ...] | None:
    """The bears that the Guru could be shown now, or None if no showing is due."""
    due = state.mix.third_night and state.phase in NIGHT and len(state.nights) == GURU_NIGHT
    if not due or state.third_night_told or not state.living_with(GURU):
        return None
    return tuple(bear for bear in showable(state.cast.roles) if bear in state.living and bear not in state.cast.shown)


def _tell(state: State, bear: int | None) -> Change:
    return replace(state, third_night_told=True, third_night_bear=bear), [secret("guru_shown", seat=bear)]


def give_bear(state: State, command: Command, chance: Chance) -> Change:
    choices = third_night_choices(state)
    if choices is None:
        raise Refusal("wrong_phase", _("The Guru is not due another bear now."))
    if command.target not in (choices or (None,)):
        raise Refusal("not_a_bear", _("Choose a living bear whom the Guru does not know."))
    return _tell(state, command.target)
