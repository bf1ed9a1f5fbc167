from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.role_words import Cue, RoleWords, point_at, speaks_for, tap
from games.presenters.bear_game.words import Seats, joined, names
from games.presenters.scene import sentence
from games.rules.bear_game.role import Own, bears_of
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.view import Secrets


@speaks_for("poacher")
class Poacher(RoleWords):
    phrase = _("the Poacher")
    goal = _("You are human, but you win if the bears do. They do not know you, so they may still eat you.")
    pitch = _("A human who knows the bears and wins with them. They do not know the Poacher.")
    day_tip = _(
        "Steer the vote away from the bears. Posing as the Guru muddles the humans, and may warn the bears off."
    )

    def facts(self, own: Own, seat: int, seats: Seats, mix: Mix) -> list[SafeString]:
        text = ngettext("%(names)s is a bear.", "%(names)s are bears.", len(own.known_bears))
        return [sentence(text, names=names(seats, own.known_bears))]

    def choosing(self, secrets: Secrets, seats: Seats) -> Cue:
        say = gettext("The one I tap now is the Poacher. Open your eyes: I am pointing at every bear. Now close them.")
        return Cue(say, joined(tap(secrets, seats, self.key), point_at(seats, bears_of(secrets.roles))))
