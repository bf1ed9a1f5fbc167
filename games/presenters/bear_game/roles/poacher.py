from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.learner import first
from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import Cue, RoleWords, point_at, speaks_for, tap
from games.presenters.bear_game.words import Seats, joined, names
from games.presenters.scene import sentence
from games.rules.bear_game.record import GURU
from games.rules.bear_game.role import Own, bears_of
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.view import Secrets


class PoacherLesson(Lesson):
    def at_the_deal(self) -> SafeString:
        text = gettext("You are the Poacher. Secretly help %(names)s: you win if the bears do.")
        return sentence(text, names=names(self.seats, self.known))

    def urgent(self) -> SafeString | None:
        """A second false Guru would only contradict a bear who poses as one."""
        if self.has_claimed or not self.is_hidden(GURU) or any(bear in self.gurus for bear in self.known):
            return None
        doubted = (seat for seat in self.strangers if seat not in self.trusted)
        if (guru := first(seat for seat in doubted if {*self.known} & {*self.gurus.get(seat, ())})) is None:
            return None
        fact = self.say(gettext("%(name)s has exposed a bear, so bluff."), name=guru)
        return joined(fact, self.how_to_claim(GURU, guru))

    def plea(self) -> SafeString:
        return self.say(gettext("If you go today, no bear is voted out. You still win with them, so do not plead."))


@speaks_for("poacher")
class Poacher(RoleWords):
    phrase = _("the Poacher")
    goal = _("You are human, but you win if the bears win. They do not know you, so they may eat you.")
    pitch = _("A human who knows the bears and wins with them. They do not know the Poacher.")
    lesson = PoacherLesson
    is_bad_prey = True

    def facts(self, own: Own, seat: int, seats: Seats, mix: Mix) -> list[SafeString]:
        text = ngettext("%(names)s is a bear.", "%(names)s are bears.", len(own.known_bears))
        return [sentence(text, names=names(seats, own.known_bears))]

    def choosing(self, secrets: Secrets, seats: Seats) -> Cue:
        say = gettext("The one I tap now is the Poacher. Open your eyes: I am pointing at every bear. Now close them.")
        return Cue(say, joined(tap(secrets, seats, self.key), point_at(seats, bears_of(secrets.roles))))
