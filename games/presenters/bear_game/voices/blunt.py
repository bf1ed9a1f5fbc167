"""The blunt bot: few words, and no doubts."""

from django.utils.translation import gettext_noop as _

WORDINGS = {
    "accuse": (
        _("%(name)s. Bear."),
        _("It is %(name)s."),
        _("%(name)s is no human."),
        _("Drop the act, %(name)s."),
        _("%(name)s has to go."),
        _("I am not buying it, %(name)s."),
    ),
    "vote": (
        _("%(name)s. Out."),
        _("%(name)s. Next."),
        _("Pack your things, %(name)s."),
        _("%(name)s, obviously."),
        _("Goodbye, %(name)s."),
        _("%(name)s. Easy."),
    ),
    "vote.changed": (_("Fine. %(name)s instead."), _("Scratch that. %(name)s."), _("New vote: %(name)s.")),
    "defend": (
        _("Not %(name)s."),
        _("Wrong. %(name)s is human."),
        _("Forget %(name)s."),
        _("%(name)s? Waste of time."),
    ),
    "defend.self": (
        _("Rubbish."),
        _("Not me. Try again."),
        _("Wrong. I am human."),
        _("You are wasting a day on me."),
        _("Me? No."),
    ),
    "claim_guru": (_("Guru here. %(name)s is a bear."), _("I am the Guru. %(name)s: bear. That is all.")),
    "claim_healer": (_("Healer here. Back off."), _("I am the Healer. Pick again.")),
    "why.accuse": (
        _("Why %(name)s? Simple."),
        _("%(name)s? I will say it once."),
        _("You want the case against %(name)s? Here."),
    ),
    "why.defend": (_("%(name)s is fine."), _("Why not %(name)s? Simple.")),
    "suspect": (_("%(name)s. No contest."), _("You want a name? %(name)s."), _("%(name)s. Who else?")),
    "role": (_("Human. Next question."), _("Not a bear. That is all you get."), _("Human. You?")),
}
