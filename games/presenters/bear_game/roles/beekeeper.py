from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.lesson import Case, Lesson
from games.presenters.bear_game.role_words import NightWords, RoleWords, speaks_for
from games.presenters.bear_game.words import joined


class BeekeeperLesson(Lesson):
    def at_the_deal(self) -> SafeString:
        return self.say(gettext("You are the Beekeeper. Each night your honey keeps one player in, even a bear."))

    def lead(self, among: Sequence[int]) -> Case | None:
        seat = self.last_target
        if seat is None or seat not in among or seat in self.trusted or self.last_victim is not None:
            return None
        return seat, self.say(gettext("Nobody died while %(name)s had your honey."), name=seat)

    def urgent(self) -> SafeString | None:
        lead = self.lead(self.others)
        if lead is None or self.has_told(lead[0], today=True):
            return None
        return joined(lead[1], self.how_to_claim(self.role, lead[0]))

    def news(self) -> SafeString | None:
        if self.last_target is None or self.last_victim is None:
            return None
        text = gettext("%(name)s had your honey, so someone else killed %(victim)s. Accuse whom you doubt most.")
        return self.say(text, name=self.last_target, victim=self.last_victim)


@speaks_for("beekeeper")
class Beekeeper(RoleWords):
    phrase = _("the Beekeeper")
    goal = _("Each night, give honey to keep one player in their tent. Pick someone else the next night.")
    pitch = _("Leaves honey for one player each night, who stays in, so that their move has no effect.")
    lesson = BeekeeperLesson
    day_tip = _("Keep your role quiet until your honey seems to have stopped a kill.")
    prey_if_claimed = _("Attack %(name)s, who claimed to be the Beekeeper and so may keep a bear in.")
    claim_prompt = _("Whom did you leave honey for?")
    reports = {None: _("I left honey for %(name)s.")}
    night = NightWords(
        question=_("Whom do you leave honey for?"),
        question_about=_("Whom does %(name)s leave honey for?"),
        waiting=_("%(name)s leaves honey for"),
        does=_("The Beekeeper leaves honey for %(name)s."),
        does_nothing=_("The Beekeeper leaves no honey."),
        did=_("The Beekeeper left honey for %(name)s, who stayed in."),
        last=_("You last left honey for %(name)s."),
        tip=_("Leave the honey for whom you doubt most. Whoever gets it stays in, bear or human."),
    )
