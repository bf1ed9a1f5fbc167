from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.lesson import Lesson
from games.presenters.bear_game.role_words import Cue, RoleWords, speaks_for, tap
from games.presenters.bear_game.words import Seats, about, holders, joined
from games.rules.bear_game.record import ATTACKS, Statement
from games.rules.bear_game.role import Own
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Night
from games.rules.bear_game.view import Secrets


class TwinsLesson(Lesson):
    @property
    def twin(self) -> int:
        return self.own.known_humans[0]

    def own_claim(self) -> SafeString:
        return self.how_to_claim(self.role, self.twin)

    def at_the_deal(self) -> SafeString:
        return self.say(
            gettext("You are a Twin, and so is %(name)s. Each knows that the other is human."), name=self.twin
        )

    def urgent(self) -> SafeString | None:
        twin, has_vouched = self.twin, self.has_told(self.twin)
        if not has_vouched and self.me in self.heard.named_by(self.role).get(twin, ()):
            return joined(
                self.say(gettext("%(name)s says that you are twins. Back it up."), name=twin), self.own_claim()
            )
        has_spoken_up = any(said.target == twin and said.kind not in ATTACKS for said in self.said_now)
        if (accuser := self.accuser_of(twin)) is None or has_spoken_up:
            return None
        fact = self.say(gettext("%(name)s accuses your twin."), name=accuser)
        if has_vouched:
            return joined(fact, self.say(gettext("Tap “Say…”, Defend, then %(name)s."), name=twin))
        return joined(fact, self.own_claim())


@speaks_for("twins")
class Twins(RoleWords):
    phrase = _("a Twin")
    goal = _("You and your twin are both human, so help each other. You win when no bear is left.")
    pitch = _("Two humans who know each other from the start.")
    lesson = TwinsLesson
    day_tip = _("Keep your twin a secret until one of you is doubted.")
    claim_prompt = _("Who is your twin?")
    reports = {None: _("%(name)s is my twin.")}

    def facts(self, own: Own, seat: int, seats: Seats, mix: Mix) -> list[SafeString]:
        return [about(gettext("Your twin is %(name)s."), seats, name=twin) for twin in own.known_humans]

    def choosing(self, secrets: Secrets, seats: Seats) -> Cue:
        say = gettext("The two I tap now are the Twins. Twins, open your eyes and look at each other. Now close them.")
        return Cue(say, tap(secrets, seats, self.key))

    def holds(self, said: Statement, roles: Sequence[str], nights_before: Sequence[Night]) -> bool:
        return roles[said.seat] == self.key and said.target in (None, *holders(roles, self.key))
