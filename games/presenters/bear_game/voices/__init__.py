"""How bots word things. All wordings of a key state the same facts, and none depends on a role.

A variant of zero or more picks from the short lists, and a negative one from those lists followed by `MORE`. Stored
matches hold both kinds, so every list must keep its length and order, or they would be told in other words.
"""

from collections.abc import Mapping

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.bots.bear_game import manners
from games.presenters.bear_game.catalogue import SAYINGS
from games.presenters.bear_game.voices import blunt, careful, chatty, loyal, reasons
from games.presenters.scene import sentence

Voice = Mapping[str, tuple[str, ...]]


def _extended(voice: Voice, more: Voice) -> Voice:
    return {**voice, **{key: (*voice.get(key, ()), *wordings) for key, wordings in more.items()}}


_OWN = {manners.BLUNT: blunt, manners.CAREFUL: careful, manners.CHATTY: chatty, manners.LOYAL: loyal}
_SHORT = {manner: {**_extended(SAYINGS, reasons.WORDINGS), **own.WORDINGS} for manner, own in _OWN.items()}
VOICES = {manner: _extended(_SHORT[manner], reasons.MORE | own.MORE) for manner, own in _OWN.items()}


def in_voice_of(seat: int, key: str, variant: int, **parts: object) -> SafeString:
    choices = (VOICES if variant < 0 else _SHORT)[manners.manner_of(seat)][key]
    return sentence(gettext(choices[variant % len(choices)]), **parts)
