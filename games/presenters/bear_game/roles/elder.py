from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.role_words import Button, RoleWords, speaks_for
from games.rules.bear_game.roles.elder import SHOW_CARD


@speaks_for("elder")
class Elder(RoleWords):
    phrase = _("the Elder")
    goal = _("In a discussion, you may show everyone this card. Then your vote counts twice, but nobody can save you.")
    pitch = _("May show their card in a discussion. From then on their vote counts twice, and nobody can save them.")
    buttons = {
        SHOW_CARD: Button(
            _("Show my card to everyone"),
            _("Your vote will count twice, and the Healer cannot save you. This cannot be undone."),
            _("%(name)s shows their card"),
        )
    }
    shown = _("Their vote now counts twice, and nobody can save them.")
    day_tip = _("Show your card when you are doubted, or when one vote may decide the game. It is under “Say…”.")
