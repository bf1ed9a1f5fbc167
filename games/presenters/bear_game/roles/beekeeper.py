from django.utils.translation import gettext_noop as _

from games.presenters.bear_game.role_words import NightWords, RoleWords, speaks_for


@speaks_for("beekeeper")
class Beekeeper(RoleWords):
    phrase = _("the Beekeeper")
    goal = _("Each night, leave honey for one player, who stays in and does nothing. Never the same one twice running.")
    pitch = _("Leaves honey for one player each night, who stays in, so that their move has no effect.")
    claim_prompt = _("Whom did you leave honey for?")
    reports = {None: _("I left honey for %(name)s.")}
    day_tip = _("If nobody dies after your honey, you may have kept a bear in. Claim your role to tell of it.")
    night = NightWords(
        question=_("Whom do you leave honey for?"),
        question_about=_("Whom does %(name)s leave honey for?"),
        waiting=_("%(name)s leaves honey for"),
        does=_("The Beekeeper leaves honey for %(name)s."),
        does_nothing=_("The Beekeeper leaves no honey."),
        did=_("The Beekeeper left honey for %(name)s, who stayed in."),
        last=_("You last left honey for %(name)s."),
        tip=_("Leave the honey for whom you doubt most. It stops one bear, but not the rest of the pack."),
    )
