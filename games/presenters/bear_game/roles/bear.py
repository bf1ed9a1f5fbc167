from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game import deeds
from games.presenters.bear_game.role_words import RoleWords, speaks_for
from games.presenters.bear_game.words import Seats, names
from games.presenters.scene import sentence
from games.rules.bear_game.record import BEAR
from games.rules.bear_game.role import Own
from games.rules.bear_game.settings import Mix


@speaks_for(BEAR)
class Bear(RoleWords):
    phrase = _("a bear")
    goal = _("Pass for human by day, and pick a victim by night. You win when only one human is left.")
    pitch = _("Knows the other bears. Together they may kill one human each night.")

    def facts(self, own: Own, seat: int, seats: Seats, mix: Mix) -> list[SafeString]:
        others = [bear for bear in own.known_bears if bear != seat]
        text = ngettext("The other bear is %(names)s.", "The other bears are %(names)s.", len(others))
        pack = sentence(text, names=names(seats, others)) if others else sentence(gettext("You are the only bear."))
        return [pack, *(deeds.pointing(seats, tap.seat, tap.target) for tap in own.pointing)]
