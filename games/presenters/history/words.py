"""What lists and match pages call things."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from config.gentle import is_gentle, worded_for
from games.models import Match, Player
from games.presenters.art import GENTLER
from games.presenters.scene import isolated, sentence


def picture(match: Match) -> str:
    name = match.definition.outcomes[match.outcome].picture
    return GENTLER.get(name, name) if match.family or is_gentle() else name


def headline(match: Match, players: list[Player]) -> SafeString:
    winner = next((str(player) for player in players if player.won), "")
    with worded_for(match.family or is_gentle()):  # a list has matches of both kinds
        return sentence(str(match.definition.outcomes[match.outcome].headline), name=isolated(winner))


def house_rules_name(match: Match, players: int) -> str:
    """Blank under the Classic rules."""
    if not match.house_rules:
        return ""
    return next(iter(match.definition.presenter.describe(match.game_settings(), players)), gettext("House rules"))
