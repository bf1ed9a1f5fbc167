from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.learner import first
from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import Cue, RoleWords, point_at, speaks_for, tap
from games.presenters.bear_game.words import Seats, about, joined, name, names
from games.presenters.scene import sentence
from games.rules.bear_game.record import GURU, Statement
from games.rules.bear_game.role import ROLES, Own, bears_of
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Night
from games.rules.bear_game.view import Secrets


class GuruLesson(Lesson):
    def own_claim(self) -> SafeString:
        """It names a living bear, if there is one."""
        return self.how_to_claim(GURU, (*self.known, *self.own.known_bears)[0])

    def at_the_deal(self) -> SafeString:
        text = gettext("You are the Guru, and %(name)s is a bear. Make the others believe it.")
        return self.say(text, name=self.known[0])

    def urgent(self) -> SafeString | None:
        if self.has_claimed:
            return None
        if (rival := first(seat for seat in self.others if seat in self.impostors)) is not None:
            return joined(self.say(gettext("%(name)s is posing as you."), name=rival), self.own_claim())
        if self.known and self.view.day > 1:
            return joined(gettext("What you know could die with you tonight."), self.own_claim())
        return None

    def accusation(self) -> SafeString | None:
        if not self.known:
            return None
        text = gettext("Accuse %(name)s, without saying how you know. The bears attack a Guru who shows too early.")
        if self.me in self.gurus:
            text = gettext("%(name)s is a bear, and still here. Accuse them, and note who defends them.")
        return self.say(text, name=self.known[0])

    def ballot(self, options: Sequence[int]) -> SafeString | None:
        if (bear := first(seat for seat in options if seat in self.known)) is None:
            return None
        if self.view.mix.secret_ballots:
            return self.say(gettext("Vote for %(name)s, the bear that you know."), name=bear)
        return self.say(gettext("Vote for %(name)s, the bear that you know, and note who votes elsewhere."), name=bear)


@speaks_for(GURU)
class Guru(RoleWords):
    phrase = _("the Guru")
    goal = _("Steer the vote with what you know. Speak up too early, and the bears will come for you.")
    pitch = _("A human who knows at least one bear from the start, and has no night move.")
    lesson = GuruLesson
    claim_prompt = _("Which bear do you name?")

    def facts(self, own: Own, seat: int, seats: Seats, mix: Mix) -> list[SafeString]:
        first = [bear for bear in own.known_bears if bear != own.third_night_bear]
        text = ngettext("%(names)s is a bear.", "%(names)s are bears.", len(first))
        visions = [sentence(text, names=names(seats, first))]
        if own.third_night_bear is not None:
            text = gettext("The third night showed you that %(name)s is a bear too.")
            visions.append(about(text, seats, name=own.third_night_bear))
        elif own.third_night_told and any(ROLES[role].hides for role in mix.roles):
            visions.append(sentence(gettext("The third night found no other living bear that you can be shown.")))
        elif own.third_night_told:
            visions.append(sentence(gettext("The third night showed you that there is no other living bear.")))
        return visions

    def dealt(self, roles: Sequence[str], shown: Sequence[int], seats: Seats) -> list[SafeString]:
        text = gettext("The Guru is %(name)s, who is shown %(names)s.")
        return [sentence(text, name=name(seats, roles.index(GURU)), names=names(seats, shown))]

    def choosing(self, secrets: Secrets, seats: Seats) -> Cue:
        say = ngettext(
            "The one I tap now is the Guru. Guru, open your eyes. I am pointing at a bear. Now close them.",
            "The one I tap now is the Guru. Guru, open your eyes. I am pointing at bears. Now close them.",
            len(secrets.shown),
        )
        return Cue(say, joined(tap(secrets, seats, GURU), point_at(seats, secrets.shown)))

    def says(self, said: Statement, seats: Seats) -> SafeString:
        if said.target is None:
            return super().says(said, seats)
        return about(gettext("I am the Guru, and %(name)s is a bear."), seats, name=said.target)

    def pinned(self, said: Statement, seats: Seats) -> SafeString:
        if said.target is None:
            return about(gettext("%(speaker)s claims to be the Guru."), seats, speaker=said.seat)
        text = gettext("%(speaker)s claims to be the Guru, and names %(name)s.")
        return about(text, seats, speaker=said.seat, name=said.target)

    def told(self, said: Statement, seats: Seats, roles: Sequence[str]) -> SafeString:
        if said.target is None:
            return about(gettext("%(name)s claimed to be the Guru."), seats, name=said.seat)
        if roles[said.seat] != GURU and said.target in bears_of(roles):
            text = gettext("%(name)s claimed to be the Guru and named %(target)s, who really was a bear.")
        else:
            text = gettext("%(name)s claimed to be the Guru and named %(target)s as a bear.")
        return about(text, seats, name=said.seat, target=said.target)

    def holds(self, said: Statement, roles: Sequence[str], nights_before: Sequence[Night]) -> bool:
        return roles[said.seat] == GURU and said.target in (None, *bears_of(roles))
