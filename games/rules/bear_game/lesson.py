"""Learn by playing: one person among bots picks a role, and no step ends before they are ready."""

from msgspec.structs import replace

from games.rules.bear_game import casting
from games.rules.bear_game.mixes import role_cards
from games.rules.bear_game.state import Change, State
from games.rules.chance import Chance, shuffled
from games.rules.contract import Refusal, Seating
from games.rules.contract import gettext_noop as _


def begin(state: State, seating: Seating, chance: Chance) -> Change:
    """The learner gets the role that the settings name. The seed deals all the others."""
    people = [seat for seat in state.living if seat not in seating.bots]
    if len(people) != 1:
        message = _("“Learn by playing” is for one person among bots. Switch it off in the settings to play together.")
        raise Refusal("lesson_for_one", message, field="learn_as")
    learner, role = people[0], state.settings.learn_as
    cards = role_cards(state.mix)
    cards.remove(role)
    roles = shuffled(chance, cards)
    roles.insert(learner, role)
    return casting.deal(replace(state, learner=learner), casting.cast_of(roles, state.mix, chance))
