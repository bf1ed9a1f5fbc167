"""The careful bot, who hedges."""

from django.utils.translation import gettext_noop as _

WORDINGS = {
    "accuse": (
        _("I may be wrong, but %(name)s worries me."),
        _("On balance, I suspect %(name)s."),
        _("We should take a closer look at %(name)s."),
        _("My notes point to %(name)s."),
        _("I have some doubts about %(name)s."),
        _("It could well be %(name)s."),
    ),
    "vote": (
        _("With some regret, %(name)s."),
        _("All things considered, %(name)s."),
        _("For now, my vote is for %(name)s."),
        _("%(name)s seems the likeliest."),
        _("I have weighed it up: %(name)s."),
        _("%(name)s, unless I hear more."),
    ),
    "vote.changed": (
        _("That changes things. %(name)s, then."),
        _("I must correct myself: %(name)s."),
        _("On reflection, %(name)s."),
    ),
    "defend": (
        _("I see little against %(name)s."),
        _("Let us not be hasty about %(name)s."),
        _("%(name)s is probably human."),
        _("The case against %(name)s is thin."),
    ),
    "defend.self": (
        _("I think you are mistaken about me."),
        _("Please check the facts. I am human."),
        _("I understand the doubt, but it is not me."),
        _("Losing me would be a costly error."),
        _("Let us stay calm. I am no bear."),
    ),
    "claim_guru": (
        _("It is time to say it: I am the Guru, and %(name)s is a bear."),
        _("I know the risk. I am the Guru, and I was shown %(name)s."),
    ),
    "claim_healer": (_("I had hoped not to say so, but I am the Healer."), _("Before you decide: I am the Healer.")),
    "why.accuse": (
        _("Here is my thinking on %(name)s."),
        _("A fair question. Consider %(name)s."),
        _("I am not certain about %(name)s, but I will explain."),
    ),
    "why.defend": (_("I lean towards trusting %(name)s."), _("I would give %(name)s the benefit of the doubt.")),
    "suspect": (
        _("If I must name someone, %(name)s."),
        _("Tentatively, %(name)s."),
        _("At the moment, I lean towards %(name)s."),
    ),
    "role": (
        _("I am human. More would only help the bears."),
        _("No bear. I would rather leave it at that."),
        _("Human, though a bear would say so too."),
    ),
}
