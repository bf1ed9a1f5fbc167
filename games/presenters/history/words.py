"""What lists and match pages call things."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy

from games.models import Match, Player
from games.presenters.bear_game.words import ROLE_NAMES
from games.presenters.registry import PRESENTERS
from games.presenters.scene import isolated, sentence

ROLES = {role.value: gettext_lazy(name) for role, name in ROLE_NAMES.items()}

# For each outcome, its picture and its sentence.
OUTCOMES = {
    "escaped": ("flag", gettext_lazy("%(name)s escaped")),
    "eaten": ("bear-eating", gettext_lazy("The bear ate everyone")),
    "humans": ("bear-sad", gettext_lazy("The humans won")),
    "bears": ("bear-hungry", gettext_lazy("The bears won")),
    "draw": ("bear-sleepy", gettext_lazy("It was a draw")),
}


def headline(match: Match, players: list[Player]) -> SafeString:
    winner = next((player.name for player in players if player.won), "")
    return sentence(str(OUTCOMES[match.outcome][1]), name=isolated(winner))


def house_rules_name(match: Match, players: int) -> str:
    """Blank under the Classic rules."""
    if not match.house_rules:
        return ""
    return next(iter(PRESENTERS[match.game].describe(match.game_settings(), players)), gettext("House rules"))
