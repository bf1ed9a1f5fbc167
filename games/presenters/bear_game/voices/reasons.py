"""The reasons that bots of any manner give, beyond those in the catalogue."""

from django.utils.translation import gettext_noop as _

WORDINGS = {
    "reason.hunch": (
        _("No proof yet, only instinct."),
        _("I have to name someone."),
        _("Something feels off."),
        _("I have little else to go on."),
    ),
    "reason.quiet": (_("They have stayed out of the debate."), _("Silence is a good place to hide.")),
    "reason.accused_me": (
        _("They pointed at me, and I know what I am."),
        _("They want me gone, and I am human."),
        _("Who gains by blaming me?"),
        _("They tried to pin it on me."),
    ),
    "reason.false_claim": (
        _("That claim rings false."),
        _("Anyone can claim a role."),
        _("A bear would claim just that."),
    ),
    "reason.save_myself": (
        _("I could be next, and I am human."),
        _("My own neck is on the line."),
        _("I have to save my skin."),
    ),
    "reason.i_know": (
        _("I saw it with my own eyes."),
        _("A Guru does not guess."),
        _("I have told you what I was shown."),
    ),
    "reason.named_by": (
        _("%(name)s named them, and I believe it."),
        _("I take %(name)s for the real Guru."),
        _("The claim by %(name)s convinces me."),
        _("%(name)s came out as the Guru to warn us."),
        _("I am going with what %(name)s was shown."),
    ),
    "reason.sided_with": (
        _("Why else would they defend %(name)s?"),
        _("They covered for %(name)s."),
        _("They stuck up for %(name)s, of all people."),
    ),
    "reason.went_after": (
        _("They attacked %(name)s, whom I trust."),
        _("They wanted %(name)s out."),
        _("A bear would want rid of %(name)s."),
    ),
    "reason.agree_with": (
        _("%(name)s sees it too."),
        _("I am with %(name)s on this."),
        _("%(name)s thinks the same."),
        _("I am following %(name)s here."),
        _("%(name)s is on to something."),
        _("%(name)s points the same way."),
    ),
    "reason.victim_suspected": (
        _("%(name)s was on their trail, and is dead."),
        _("Who wanted %(name)s silenced?"),
        _("Remember whom %(name)s pointed at before dying."),
    ),
    "reason.true_claim": (_("I believe their claim."), _("Their story holds up.")),
    "reason.stood_by_me": (_("They stood up for me."), _("They defended me, and I do not forget it.")),
    "reason.opposed": (_("They went against %(name)s, whom I suspect."), _("A bear would hardly turn on %(name)s.")),
    "reason.no_case": (
        _("I have more against others."),
        _("Nothing they did points to a bear."),
        _("Others look worse to me."),
    ),
}
