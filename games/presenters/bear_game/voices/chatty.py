"""The chatty bot, who enjoys all this."""

from django.utils.translation import gettext_noop as _

WORDINGS = {
    "accuse": (
        _("Ooh, has anyone else noticed %(name)s?"),
        _("Not to gossip, but %(name)s is so a bear!"),
        _("Is that honey on your chin, %(name)s?"),
        _("Okay, okay, hear me out: %(name)s!"),
        _("My, %(name)s, what big paws you have!"),
        _("I swear I just heard %(name)s growl!"),
    ),
    "vote": (
        _("Sorry, %(name)s, nothing personal!"),
        _("Drum roll, please: %(name)s!"),
        _("Oh, I hate this part. %(name)s!"),
        _("Back to the woods with you, %(name)s!"),
        _("It has been lovely, %(name)s, but off you go!"),
        _("And my vote goes to... %(name)s!"),
    ),
    "vote.changed": (
        _("Wait, wait, wait! I mean %(name)s!"),
        _("Plot twist! Now it is %(name)s!"),
        _("Oops, silly me. %(name)s!"),
    ),
    "defend": (
        _("%(name)s? No way, %(name)s is a sweetheart!"),
        _("Oh, come on, %(name)s could not scare a squirrel!"),
        _("If %(name)s is a bear, I will eat my hat!"),
        _("Aw, not %(name)s, surely!"),
    ),
    "defend.self": (
        _("Me? I do not even like honey!"),
        _("A bear? With these little hands?"),
        _("Ha! Have you ever met a bear who talks this much?"),
        _("Well, that is just rude! I am human!"),
        _("No, no, no, you have it all backwards!"),
    ),
    "claim_guru": (
        _("I cannot keep it in! I am the Guru, and %(name)s is a bear!"),
        _("Big news, everyone: I am the Guru, and %(name)s is a bear!"),
    ),
    "claim_healer": (_("Surprise! I am the Healer!"), _("Who do you think packed the bandages? I am the Healer!")),
    "why.accuse": (
        _("Oh, do not get me started on %(name)s!"),
        _("So glad you asked about %(name)s!"),
        _("Right, so, here is the thing about %(name)s."),
    ),
    "why.defend": (_("Oh, I just like %(name)s!"), _("Let me tell you about dear %(name)s!")),
    "suspect": (
        _("Between you and me? %(name)s!"),
        _("I thought you would never ask! %(name)s!"),
        _("Ooh, %(name)s, all day long!"),
    ),
    "role": (
        _("Human from head to toe!"),
        _("Two legs, no fur, and great company!"),
        _("Human! And that is all I am telling, for once!"),
    ),
}
