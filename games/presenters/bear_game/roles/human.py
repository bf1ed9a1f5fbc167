from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.role_words import RoleWords, speaks_for
from games.rules.bear_game.record import HUMAN


@speaks_for(HUMAN)
class Human(RoleWords):
    phrase = _("a human")
    goal = _("Watch who backs whom, and vote the bears out. You win when no bear is left.")
    pitch = _("Has no secret knowledge, only a voice and a vote.")
