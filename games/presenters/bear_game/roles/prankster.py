from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import RoleWords, speaks_for
from games.presenters.bear_game.words import joined
from games.rules.bear_game.role import ROLES


class PranksterLesson(Lesson):
    def at_the_deal(self) -> SafeString:
        return self.say(gettext("You are the Prankster. You play alone, and win by being voted out."))

    def urgent(self) -> SafeString | None:
        """A role that another has claimed already is the surest to start a quarrel."""
        roles = [ROLES[key] for key in self.view.mix.special if ROLES[key].side == "humans"]
        claims = {role.key: role.claim for role in roles if role.claim}
        if self.has_claimed or not claims:
            return None
        role = max(claims, key=lambda key: (bool(self.heard.to(key)), not claims[key].must_name))
        naming = self.least_suspect(self.others) if claims[role].must_name else None
        return joined(gettext("Get caught in a lie."), self.how_to_claim(role, naming))

    def ballot(self, options: Sequence[int]) -> SafeString | None:
        assert self.view.poll is not None
        if self.view.poll.candidates and self.me not in self.view.poll.candidates:
            return None
        return self.say(gettext("Vote for someone whom few suspect, so that they do not go instead of you."))

    def plea(self) -> SafeString:
        return self.say(gettext("This is just what you wanted. Say nothing that could save you."))

    def when_out(self) -> SafeString:
        if any(day.voted_out == self.me for day in self.view.days):
            return self.say(gettext("You were voted out, so you have won! Watch on, or skip to the result."))
        return self.say(
            gettext("You are out, but not by a vote, so the prank failed. Watch on, or skip to the result.")
        )


@speaks_for("prankster")
class Prankster(RoleWords):
    phrase = _("the Prankster")
    goal = _("You win only if you are voted out. Act like a bear, but do not overdo it.")
    pitch = _("A human who wins alone by being voted out. The game goes on, and nobody is told.")
    lesson = PranksterLesson
    wins_alone = _("%(name)s, the Prankster, wanted to be voted out, and wins!")
    only_tip = _("You win only if you are voted out, so let the others doubt you.")
