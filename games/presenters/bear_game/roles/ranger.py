from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.role_words import RoleWords, speaks_for


@speaks_for("ranger")
class Ranger(RoleWords):
    phrase = _("the Ranger")
    goal = _("If you are voted out or killed, your dart may take one player with you. You win when no bear is left.")
    pitch = _("When voted out or killed, may send a dart at one player, who is out too.")
    day_tip = _("Keep a suspect in mind for your dart. If the bears know your role, they will leave you alone.")
