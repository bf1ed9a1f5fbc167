from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.role_words import NightWords, RoleWords, speaks_for
from games.rules.bear_game.roles.tracker import LEFT, NO_TRAIL, STAYED


@speaks_for("tracker")
class Tracker(RoleWords):
    phrase = _("the Tracker")
    goal = _("Each night, follow one player. At dawn this card tells you if they left their tent, as hunting bears do.")
    pitch = _("Follows one player each night, and learns at dawn whether they left their tent.")
    claim_prompt = _("Whom did you follow?")
    reports = {
        None: _("I followed %(name)s."),
        LEFT: _("I followed %(name)s, who left the tent."),
        STAYED: _("I followed %(name)s, and saw no tracks from the tent."),
    }
    finding_labels = {LEFT: _("They left their tent"), STAYED: _("They left no tracks")}
    day_tip = _(
        "Tracks on your card point to a bear, or to a human with a night move. Claim your role to tell of them."
    )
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
