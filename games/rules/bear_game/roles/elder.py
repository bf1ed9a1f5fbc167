from games.rules.bear_game import leaving, talk, voting
from games.rules.bear_game.record import Phase, cards_shown
from games.rules.bear_game.role import Role, register
from games.rules.bear_game.state import Change, State, public
from games.rules.chance import Chance
from games.rules.contract import Command
from games.rules.contract import gettext_noop as _

SHOW_CARD = "show_card"


def _show_card(state: State, command: Command, chance: Chance) -> Change:
    seat = command.actor
    if seat in cards_shown(state.days):
        return state, []
    state = voting.reweigh(leaving.show_card(state, seat))
    return talk.heard(state, seat, ()), [public("card_shown", seat=seat, card=Elder.key)]


@register
class Elder(Role):
    """May show their card in a discussion. From then on their ballot counts twice, and nothing protects them."""

    key = "elder"
    title = _("Elder")
    not_cast = _("Choose who is the Elder.")
    commands = {SHOW_CARD: (_show_card, (Phase.DISCUSSION,))}
    ballots_once_shown = 2
    is_guardable_once_shown = False

    def may_command(self, state: State, seat: int) -> bool:
        return seat not in cards_shown(state.days)
