from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import RoleWords, speaks_for


class RangerLesson(Lesson):
    def at_the_deal(self) -> SafeString:
        return self.say(gettext("You are the Ranger. If you are voted out or killed, you may take someone along."))


@speaks_for("ranger")
class Ranger(RoleWords):
    phrase = _("the Ranger")
    goal = _("If you are voted out or killed, your dart can take one player along. Try to hit a bear.")
    pitch = _("When voted out or killed, may send a dart at one player, who is out too.")
    lesson = RangerLesson
    day_tip = _("Look for a target for your dart, and keep your role quiet.")
    is_bad_prey = True
