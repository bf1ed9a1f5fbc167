from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import NightWords, RoleWords, speaks_for
from games.presenters.bear_game.words import Seats, about
from games.presenters.scene import sentence
from games.rules.bear_game.dawn import counts_at_dawn
from games.rules.bear_game.record import GURU, HEALER, Statement


class HealerLesson(Lesson):
    def at_the_deal(self) -> SafeString:
        return self.say(gettext("You are the Healer. By day you hunt bears; by night you can save a life."))

    def news(self) -> SafeString | None:
        """Where a bear can be kept in, a quiet morning says little of whoever was protected."""
        seat = self.last_target
        if seat is None or seat in self.liars or self.last_victim is not None or counts_at_dawn(self.view.mix):
            return None
        text = gettext("Nobody died while you protected %(name)s, who is probably human. Accuse someone else.")
        return self.say(text, name=seat)

    def night_move(self) -> SafeString | None:
        if self.own.tap:
            return self.say(gettext("You will not be told if it worked, but a morning with no victim is a good sign."))
        believed = [guru for guru in self.believable(GURU) if guru in self.others]
        if not believed or self.me in self.heard.to(HEALER):
            return None
        text = gettext("Protect %(name)s. Whoever claims to be the Guru may draw the attack.")
        return self.say(text, name=self.least_suspect(believed))


@speaks_for(HEALER)
class Healer(RoleWords):
    phrase = _("the Healer")
    goal = _("Each night, protect one player from the bears. It may be yourself.")
    pitch = _("A human who shields one living player from the bears each night.")
    lesson = HealerLesson
    prey_if_claimed = _("Attack %(name)s, who claimed to be the Healer and so may undo your kills.")
    claim_prompt = _("Whom did you protect?")
    night = NightWords(
        question=_("Whom do you protect?"),
        question_about=_("Whom does %(name)s protect?"),
        waiting=_("%(name)s protects"),
        does=_("The Healer protects %(name)s."),
        does_nothing=_("The Healer protects nobody."),
        did=_("The Healer protected %(name)s."),
        last=_("You last protected %(name)s."),
        tip=_("Protect yourself. While you live, you can save someone on another night."),
    )

    def dealt(self, roles: Sequence[str], shown: Sequence[int], seats: Seats) -> list[SafeString]:
        return [about(gettext("The Healer is %(name)s."), seats, name=roles.index(HEALER))]

    def says(self, said: Statement, seats: Seats) -> SafeString:
        if said.target is None:
            return super().says(said, seats)
        if said.target == said.seat:
            return sentence(gettext("I am the Healer, and I protected myself."))
        return about(gettext("I am the Healer, and I protected %(name)s."), seats, name=said.target)

    def pinned(self, said: Statement, seats: Seats) -> SafeString:
        if said.target is None:
            return about(gettext("%(speaker)s claims to be the Healer."), seats, speaker=said.seat)
        text = gettext("%(speaker)s claims to be the Healer, and to have protected %(name)s.")
        return about(text, seats, speaker=said.seat, name=said.target)

    def told(self, said: Statement, seats: Seats, roles: Sequence[str]) -> SafeString:
        if said.target is None:
            return about(gettext("%(name)s claimed to be the Healer."), seats, name=said.seat)
        text = gettext("%(name)s claimed to be the Healer and to have protected %(target)s.")
        return about(text, seats, name=said.seat, target=said.target)
