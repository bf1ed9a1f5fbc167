"""What lists and match pages call things."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.models import Match, Player
from games.presenters.scene import isolated, sentence


def picture(match: Match) -> str:
    return match.definition.outcomes[match.outcome].picture


def headline(match: Match, players: list[Player]) -> SafeString:
    winner = next((str(player) for player in players if player.won), "")
    return sentence(str(match.definition.outcomes[match.outcome].headline), name=isolated(winner))


def house_rules_name(match: Match, players: int) -> str:
    """Blank under the Classic rules."""
    if not match.house_rules:
        return ""
    return next(iter(match.definition.presenter.describe(match.game_settings(), players)), gettext("House rules"))
