"""Who gets which role: dealt by the site, or drafted and confirmed by a person narrating."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.rules.bear_game.mixes import role_cards
from games.rules.bear_game.record import BEAR, HUMAN, Phase
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Cast, Change, State, enter, living_target, paced, public, secret
from games.rules.chance import Chance, shuffled
from games.rules.contract import Command, Refusal
from games.rules.contract import gettext_noop as _


def blank_cast(mix: Mix) -> Cast:
    return Cast((HUMAN,) * mix.players)


def shuffled_cast(mix: Mix, chance: Chance) -> Cast:
    return cast_of(shuffled(chance, role_cards(mix)), mix, chance)


def cast_of(roles: list[str], mix: Mix, chance: Chance) -> Cast:
    return _fill_shown(Cast(tuple(roles)), mix, chance)


def showable(roles: Sequence[str]) -> list[int]:
    """The seats that the Guru could be shown."""
    return [seat for seat, role in enumerate(roles) if ROLES[role].is_showable]


def _fill_shown(cast: Cast, mix: Mix, chance: Chance) -> Cast:
    unknown = [seat for seat in showable(cast.roles) if seat not in cast.shown]
    drawn = shuffled(chance, unknown)[: mix.guru_knows - len(cast.shown)]
    return replace(cast, shown=tuple(sorted((*cast.shown, *drawn))))


def deal(state: State, cast: Cast) -> Change:
    """Hand out the cast to a state that has just entered choosing."""
    dealt = secret("roles_dealt", roles=list(cast.roles), shown=list(cast.shown), hand_picked=cast.hand_picked)
    announced = {"cast": role_cards(state.mix)} if state.mix.roles else {}
    return replace(state, cast=cast), [dealt, public("choosing_began", **announced, **paced(state))]


def shuffle(state: State, command: Command, chance: Chance) -> Change:
    # A new step, because one step's draws would give the same shuffle again.
    return replace(enter(state, Phase.CASTING), cast=shuffled_cast(state.mix, chance)), []


def assign(state: State, command: Command, chance: Chance) -> Change:
    seat = living_target(state, command.target)
    if command.option not in {*role_cards(state.mix), HUMAN}:
        raise Refusal("bad_role", _("Choose one of this game's roles."))
    role, roles = str(command.option), list(state.cast.roles)
    if roles[seat] == role:
        return state, []
    if role not in (BEAR, HUMAN) and roles.count(role) >= ROLES[role].seats:
        roles[roles.index(role)] = HUMAN  # the card moves from someone who had it
    roles[seat] = role
    shown = tuple(bear for bear in state.cast.shown if bear in showable(roles))
    return replace(state, cast=Cast(tuple(roles), shown, hand_picked=True)), []


def show_guru(state: State, command: Command, chance: Chance) -> Change:
    shown = tuple(sorted(set(command.seats)))
    if len(shown) > state.mix.guru_knows:
        message = _("Too many bears are chosen. The Guru is shown %(count)d.")
        raise Refusal("too_many_shown", message, count=state.mix.guru_knows)
    if not set(shown) <= set(showable(state.cast.roles)):
        raise Refusal("not_a_bear", _("The Guru can only be shown bears."))
    if shown == state.cast.shown:
        return state, []
    return replace(state, cast=replace(state.cast, shown=shown, hand_picked=True)), []


def confirm(state: State, command: Command, chance: Chance) -> Change:
    mix, cast = state.mix, state.cast
    if cast.roles == blank_cast(mix).roles:
        cast = shuffled_cast(mix, chance)
    elif (bears := sum(ROLES[role].is_bear for role in cast.roles)) != mix.bears:
        message = _("The number of bears must be %(wanted)d, not %(chosen)d.")
        raise Refusal("wrong_bear_count", message, wanted=mix.bears, chosen=bears)
    elif missing := [role for role in mix.special if cast.roles.count(role) < ROLES[role].seats]:
        raise Refusal(f"no_{missing[0]}", ROLES[missing[0]].not_cast)
    else:
        cast = _fill_shown(cast, mix, chance)
    return deal(enter(state, Phase.CHOOSING), cast)
