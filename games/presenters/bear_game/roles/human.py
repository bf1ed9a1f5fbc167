from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import RoleWords, speaks_for
from games.rules.bear_game.record import HUMAN


class HumanLesson(Lesson):
    def at_the_deal(self) -> SafeString:
        if self.view.mix.secret_ballots:
            return self.say(gettext("You are a human, and know nothing yet. Find the bears by what they say."))
        return self.say(gettext("You are a human, and know nothing yet. Find the bears by how they talk and vote."))


@speaks_for(HUMAN)
class Human(RoleWords):
    phrase = _("a human")
    goal = _("Watch who backs whom, and vote the bears out. You win when no bear is left.")
    pitch = _("Has no secret knowledge, only a voice and a vote.")
    lesson = HumanLesson
