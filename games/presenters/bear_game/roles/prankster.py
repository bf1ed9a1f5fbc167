from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.role_words import RoleWords, speaks_for


@speaks_for("prankster")
class Prankster(RoleWords):
    phrase = _("the Prankster")
    goal = _("You play alone, and win only if you are voted out. Look like a bear, but do not overdo it.")
    pitch = _("A human who wins alone by being voted out. The game goes on, and nobody is told.")
    wins_alone = _("%(name)s, the Prankster, wanted to be voted out, and wins!")
    only_tip = _("Get yourself voted out. Tap “Say…” and claim a role that someone else holds, then do not plead.")
