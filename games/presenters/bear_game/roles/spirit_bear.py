from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.role_words import speaks_for
from games.presenters.bear_game.roles.bear import Bear, BearLesson
from games.presenters.bear_game.words import names
from games.presenters.scene import sentence


class SpiritBearLesson(BearLesson):
    def at_the_deal(self) -> SafeString:
        text = gettext("You are the Spirit bear, with %(names)s. No Guru sees you, and you leave no tracks.")
        return sentence(text, names=names(self.seats, self.known))

    def urgent(self) -> SafeString | None:
        """Whoever names the Spirit bear is guessing, so the real Guru is someone else, who would expose a bluff."""
        return None


@speaks_for("spirit-bear")
class SpiritBear(Bear):
    phrase = _("the Spirit bear")
    goal = _("You are a bear that no Guru sees, and you leave no tracks. You win when only one human is left.")
    pitch = _("A bear whom the Guru is never shown, and who leaves no tracks.")
    lesson = SpiritBearLesson
