from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.learner import first
from games.presenters.bear_game.lesson import Case, Lesson
from games.presenters.bear_game.role_words import NightWords, RoleWords, speaks_for
from games.presenters.bear_game.words import joined
from games.rules.bear_game.role import night_roles
from games.rules.bear_game.roles.tracker import LEFT, NO_TRAIL, STAYED


class TrackerLesson(Lesson):
    def at_the_deal(self) -> SafeString:
        return self.say(gettext("You are the Tracker. Each night you learn if one player left their tent."))

    @property
    def _walkers(self) -> list[str]:
        """The other roles that have business at night."""
        return [role.key for role in night_roles(self.view.mix) if role.key != self.role]

    @property
    def _trails(self) -> list[int]:
        """The living who left tracks and have no excuse for it, the latest first."""
        excused = {seat for role in self._walkers for seat in self.believable(role)}
        nights = reversed(list(zip(self.own.night_targets, self.own.findings, strict=True)))
        return [seat for seat, found in nights if found == LEFT and seat in self.others and seat not in excused]

    def urgent(self) -> SafeString | None:
        if (seat := first(seat for seat in self._trails if not self.has_told(seat, LEFT))) is None:
            return None
        text = gettext("You found tracks! Tap “Say…”, “Claim Tracker”, “They left their tent”, then %(name)s.")
        return self.say(text, name=seat)

    def lead(self, among: Sequence[int]) -> Case | None:
        if (seat := first(seat for seat in self._trails if seat in among)) is None:
            return None
        if self._walkers:
            return seat, self.say(gettext("%(name)s left the tent, as bears and a few humans do."), name=seat)
        return seat, self.say(gettext("%(name)s left the tent, as only a bear does here."), name=seat)

    def news(self) -> SafeString | None:
        if self.last_target is None:
            return None
        texts = {
            LEFT: gettext("%(name)s left the tent, but claims a role that does so too."),
            STAYED: gettext("%(name)s left no tracks, but a bear can stay in too."),
            NO_TRAIL: gettext("You were kept in, so you learnt nothing of %(name)s."),
        }
        fact = self.say(texts[str(self.own.findings[-1])], name=self.last_target)
        return joined(fact, gettext("Accuse whom you doubt most."))


@speaks_for("tracker")
class Tracker(RoleWords):
    phrase = _("the Tracker")
    goal = _(
        "Each night, follow one player to learn if they left their tent. Hunting bears do, and so do some helpers."
    )
    pitch = _("Follows one player each night, and learns at dawn whether they left their tent.")
    lesson = TrackerLesson
    day_tip = _("Keep your role quiet until you have found tracks.")
    prey_if_claimed = _("Attack %(name)s, who claimed to be the Tracker and so may follow a bear.")
    claim_prompt = _("Whom did you follow?")
    reports = {
        None: _("I followed %(name)s."),
        LEFT: _("I followed %(name)s, who left the tent."),
        STAYED: _("I followed %(name)s, and saw no tracks from the tent."),
    }
    finding_labels = {LEFT: _("They left their tent"), STAYED: _("They left no tracks")}
    night = NightWords(
        question=_("Whom do you follow?"),
        question_about=_("Whom does %(name)s follow?"),
        waiting=_("%(name)s follows"),
        does=_("The Tracker follows %(name)s."),
        does_nothing=_("The Tracker follows nobody."),
        did=_("The Tracker followed %(name)s."),
        last=_("You last followed %(name)s."),
        tip=_("Follow whom you doubt most. Your card will have the answer at dawn."),
        findings={
            LEFT: (
                _("%(name)s left the tent."),
                _("The Tracker saw that %(name)s had left the tent."),
                _("Put your thumb up."),
            ),
            STAYED: (
                _("%(name)s left no tracks."),
                _("The Tracker saw no tracks from the tent of %(name)s."),
                _("Put your thumb down."),
            ),
            NO_TRAIL: (
                _("You found no trail, and learnt nothing of %(name)s."),
                _("The Tracker was kept in, and learnt nothing of %(name)s."),
                _("Shrug."),
            ),
        },
        signs=_("Thumb up means that they left their tent, thumb down no tracks, and a shrug that you learnt nothing."),
    )
