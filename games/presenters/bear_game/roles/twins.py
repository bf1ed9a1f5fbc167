from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.role_words import Cue, RoleWords, speaks_for, tap
from games.presenters.bear_game.words import Seats, about, holders
from games.rules.bear_game.record import Statement
from games.rules.bear_game.role import Own
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Night
from games.rules.bear_game.view import Secrets


@speaks_for("twins")
class Twins(RoleWords):
    phrase = _("a Twin")
    goal = _("You and your twin are both human, so stand up for each other. You win when no bear is left.")
    pitch = _("Two humans who know each other from the start.")
    claim_prompt = _("Who is your twin?")
    reports = {None: _("%(name)s is my twin.")}
    day_tip = _("If your twin is doubted, tap “Say…” and claim your role. Two who vouch for each other are believed.")

    def facts(self, own: Own, seat: int, seats: Seats, mix: Mix) -> list[SafeString]:
        return [about(gettext("Your twin is %(name)s."), seats, name=twin) for twin in own.known_humans]

    def choosing(self, secrets: Secrets, seats: Seats) -> Cue:
        say = gettext("The two I tap now are the Twins. Twins, open your eyes and look at each other. Now close them.")
        return Cue(say, tap(secrets, seats, self.key))

    def holds(self, said: Statement, roles: Sequence[str], nights_before: Sequence[Night]) -> bool:
        return roles[said.seat] == self.key and said.target in (None, *holders(roles, self.key))
