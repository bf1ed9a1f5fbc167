"""Who gets which role: dealt by the site, or drafted and confirmed by a person narrating."""

from msgspec.structs import replace

from games.rules.bear_game.record import Phase, Role
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Cast, Change, State, enter, living_target, public, secret
from games.rules.chance import Chance, shuffled
from games.rules.contract import Command, Refusal
from games.rules.contract import gettext_noop as _


def role_cards(mix: Mix) -> list[Role]:
    special = [Role.BEAR] * mix.bears + [Role.GURU] * mix.guru + [Role.HEALER] * mix.healer
    return special + [Role.HUMAN] * (mix.players - len(special))


def blank_cast(mix: Mix) -> Cast:
    return Cast((Role.HUMAN,) * mix.players)


def shuffled_cast(mix: Mix, chance: Chance) -> Cast:
    return cast_of(shuffled(chance, role_cards(mix)), mix, chance)


def cast_of(roles: list[Role], mix: Mix, chance: Chance) -> Cast:
    return _fill_shown(Cast(tuple(roles)), mix, chance)


def _fill_shown(cast: Cast, mix: Mix, chance: Chance) -> Cast:
    unknown = [seat for seat, role in enumerate(cast.roles) if role is Role.BEAR and seat not in cast.shown]
    drawn = shuffled(chance, unknown)[: mix.guru_knows - len(cast.shown)]
    return replace(cast, shown=tuple(sorted((*cast.shown, *drawn))))


def deal(state: State, cast: Cast) -> Change:
    """Hand out the cast to a state that has just entered choosing."""
    roles = [role.value for role in cast.roles]
    dealt = secret("roles_dealt", roles=roles, shown=list(cast.shown), hand_picked=cast.hand_picked)
    return replace(state, cast=cast), [dealt, public("choosing_began")]


def shuffle(state: State, command: Command, chance: Chance) -> Change:
    # A new step, because one step's draws would give the same shuffle again.
    return replace(enter(state, Phase.CASTING), cast=shuffled_cast(state.mix, chance)), []


def assign(state: State, command: Command, chance: Chance) -> Change:
    seat = living_target(state, command.target)
    if command.option not in {*role_cards(state.mix), Role.HUMAN}:
        raise Refusal("bad_role", _("Choose one of this game's roles."))
    role = Role(command.option or "")
    if state.cast.roles[seat] is role:
        return state, []
    # There is one Guru and one Healer, so the role moves from whoever had it.
    roles = [Role.HUMAN if held is role and role is not Role.BEAR else held for held in state.cast.roles]
    roles[seat] = role
    shown = tuple(bear for bear in state.cast.shown if roles[bear] is Role.BEAR)
    return replace(state, cast=Cast(tuple(roles), shown, hand_picked=True)), []


def show_guru(state: State, command: Command, chance: Chance) -> Change:
    shown = tuple(sorted(set(command.seats)))
    if len(shown) > state.mix.guru_knows:
        message = _("Too many bears are chosen. The Guru is shown %(count)d.")
        raise Refusal("too_many_shown", message, count=state.mix.guru_knows)
    if not set(shown) <= set(state.living_with(Role.BEAR)):
        raise Refusal("not_a_bear", _("The Guru can only be shown bears."))
    if shown == state.cast.shown:
        return state, []
    return replace(state, cast=replace(state.cast, shown=shown, hand_picked=True)), []


def confirm(state: State, command: Command, chance: Chance) -> Change:
    mix, cast = state.mix, state.cast
    if cast.roles == blank_cast(mix).roles:
        cast = shuffled_cast(mix, chance)
    elif (bears := cast.roles.count(Role.BEAR)) != mix.bears:
        message = _("The number of bears must be %(wanted)d, not %(chosen)d.")
        raise Refusal("wrong_bear_count", message, wanted=mix.bears, chosen=bears)
    elif mix.guru and Role.GURU not in cast.roles:
        raise Refusal("no_guru", _("Choose who is the Guru."))
    elif mix.healer and Role.HEALER not in cast.roles:
        raise Refusal("no_healer", _("Choose who is the Healer."))
    else:
        cast = _fill_shown(cast, mix, chance)
    return deal(enter(state, Phase.CHOOSING), cast)
