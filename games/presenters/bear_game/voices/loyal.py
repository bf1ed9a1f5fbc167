"""The loyal bot, who speaks for the camp."""

from django.utils.translation import gettext_noop as _

WORDINGS = {
    "accuse": (
        _("Friends, I fear it is %(name)s."),
        _("%(name)s is not one of us."),
        _("For all our sakes, watch %(name)s."),
        _("I do not think %(name)s is on our side."),
        _("We must stand together against %(name)s."),
        _("%(name)s is letting this camp down."),
    ),
    "vote": (
        _("For the camp: %(name)s."),
        _("Count me in against %(name)s."),
        _("I will do my part: %(name)s."),
        _("To keep us safe, %(name)s."),
        _("Together now, friends: %(name)s."),
        _("My duty is to vote for %(name)s."),
    ),
    "vote.changed": (
        _("For the good of us all, I switch to %(name)s."),
        _("Forgive me, friends. It must be %(name)s."),
        _("The camp comes first, so now it is %(name)s."),
    ),
    "defend": (
        _("I stand by %(name)s."),
        _("%(name)s is one of us."),
        _("To get to %(name)s, you go through me."),
        _("I will vouch for %(name)s."),
    ),
    "defend.self": (
        _("I would never turn on you."),
        _("I have been on your side all along."),
        _("That hurts, friends. I am human."),
        _("You have my word: I am no bear."),
        _("I am one of you, and I always was."),
    ),
    "claim_guru": (
        _("I owe you the truth: I am the Guru, and %(name)s is a bear."),
        _("Stand with me, friends. I am the Guru, and %(name)s is a bear."),
    ),
    "claim_healer": (_("I am the Healer. Let me look after you."), _("Friends, I am your Healer.")),
    "why.accuse": (
        _("You deserve to know why I doubt %(name)s."),
        _("I take no joy in naming %(name)s."),
        _("I name %(name)s to protect us."),
    ),
    "why.defend": (_("I do not give up on %(name)s so easily."), _("%(name)s has earned my trust.")),
    "suspect": (
        _("I will be honest with you: %(name)s."),
        _("The danger to us is %(name)s."),
        _("Since a friend asks: %(name)s."),
    ),
    "role": (_("Human, and on your side."), _("One of you, to the end."), _("No bear. You can count on that.")),
}
