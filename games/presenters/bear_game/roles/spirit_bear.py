from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.role_words import speaks_for
from games.presenters.bear_game.roles.bear import Bear


@speaks_for("spirit-bear")
class SpiritBear(Bear):
    phrase = _("the Spirit bear")
    goal = _("You are a bear whom the Guru cannot see, and you leave no tracks. You win when only one human is left.")
    pitch = _("A bear whom the Guru is never shown, and who leaves no tracks.")
