"""How bots word things. All wordings of a key state the same facts, and none depends on a role."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.bots.bear_game import manners
from games.presenters.bear_game.catalogue import SAYINGS
from games.presenters.bear_game.voices import blunt, careful, chatty, loyal, reasons
from games.presenters.scene import sentence

# The catalogue's own lists must keep their lengths, or stored matches would be told in other words.
_SHARED = SAYINGS | {key: (*SAYINGS.get(key, ()), *more) for key, more in reasons.WORDINGS.items()}
VOICES = {
    manners.BLUNT: _SHARED | blunt.WORDINGS,
    manners.CAREFUL: _SHARED | careful.WORDINGS,
    manners.CHATTY: _SHARED | chatty.WORDINGS,
    manners.LOYAL: _SHARED | loyal.WORDINGS,
}


def in_voice_of(seat: int, key: str, variant: int, **parts: object) -> SafeString:
    choices = VOICES[manners.manner_of(seat)][key]
    return sentence(gettext(choices[variant % len(choices)]), **parts)
