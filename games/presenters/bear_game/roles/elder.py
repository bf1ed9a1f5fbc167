from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.learner import first
from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import Button, RoleWords, speaks_for
from games.presenters.bear_game.words import joined
from games.rules.bear_game.roles.elder import SHOW_CARD


class ElderLesson(Lesson):
    def at_the_deal(self) -> SafeString:
        return self.say(gettext("You are the Elder. Showing your card proves you human, and doubles your vote."))

    def urgent(self) -> SafeString | None:
        why = self._why_show() if SHOW_CARD in self.view.actions else None
        return why and joined(why, gettext("Tap “Say…”, “Claim Elder”, then “Show my card to everyone”."))

    def _why_show(self) -> SafeString | None:
        if (rival := first(seat for seat in self.others if seat in self.impostors)) is not None:
            return self.say(gettext("%(name)s is posing as you."), name=rival)
        if (accuser := self.accuser_of(self.me)) is not None:
            return self.say(gettext("%(name)s accuses you, and you have proof."), name=accuser)
        if len(self.view.living) <= 2 * self.view.mix.bears + 2:
            return self.say(gettext("Few are left, so a double vote may decide it."))
        return None


@speaks_for("elder")
class Elder(RoleWords):
    phrase = _("the Elder")
    goal = _("You may show everyone this card before a vote. Then your vote counts twice, but no Healer can save you.")
    pitch = _("May show their card in a discussion. Then their vote counts twice, but the Healer cannot save them.")
    lesson = ElderLesson
    day_tip = _("Keep your card hidden for now: once it is shown, no Healer can save you.")
    prey_if_shown = _("Attack %(name)s, the Elder, whose vote counts twice and whom no Healer can save.")
    buttons = {
        SHOW_CARD: Button(
            _("Show my card to everyone"),
            _("Your vote will count twice, and the Healer cannot save you. This cannot be undone."),
            _("%(name)s shows their card"),
        )
    }
    shown = _("Their vote now counts twice, and the Healer cannot save them.")
