from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game import deeds
from games.presenters.bear_game.learner import first
from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import RoleWords, speaks_for
from games.presenters.bear_game.words import Seats, names
from games.presenters.scene import sentence
from games.rules.bear_game.record import BEAR, GURU, HEALER
from games.rules.bear_game.role import Own
from games.rules.bear_game.settings import Mix


class BearLesson(Lesson):
    def at_the_deal(self) -> SafeString:
        if not self.known:
            return self.say(gettext("You are the only bear. Pass for human until just one human is left."))
        text = gettext("You are a bear, with %(names)s. Pass for human until just one human is left.")
        return sentence(text, names=names(self.seats, self.known))

    def urgent(self) -> SafeString | None:
        guru = first(seat for seat in self.strangers if seat in self.namers and seat not in self.trusted)
        if guru is None or self.has_claimed or not self.is_hidden(GURU):
            return None
        text = gettext("%(name)s has exposed you. Bluff: tap “Say…”, then “Claim Guru”, and name them as the bear.")
        return self.say(text, name=guru)

    def plea(self) -> SafeString | None:
        if self.said_now or self.has_claimed or not self.is_hidden(HEALER):
            return None
        return self.say(gettext("You have nothing to lose. Bluff: tap “Say…”, then “Claim Healer”."))

    def final_words(self, accused: int) -> SafeString | None:
        if accused not in self.known or self.view.mix.secret_ballots:
            return None
        return self.say(gettext("%(name)s is a bear too. A rescue that fails would expose you."), name=accused)


@speaks_for(BEAR)
class Bear(RoleWords):
    phrase = _("a bear")
    goal = _("Pass for human by day, and pick a victim by night. You win when only one human is left.")
    pitch = _("Knows the other bears. Together they may kill one human each night.")
    lesson = BearLesson

    def facts(self, own: Own, seat: int, seats: Seats, mix: Mix) -> list[SafeString]:
        others = [bear for bear in own.known_bears if bear != seat]
        text = ngettext("The other bear is %(names)s.", "The other bears are %(names)s.", len(others))
        pack = sentence(text, names=names(seats, others)) if others else sentence(gettext("You are the only bear."))
        return [pack, *(deeds.pointing(seats, tap.seat, tap.target) for tap in own.pointing)]
