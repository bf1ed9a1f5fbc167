"""What a player may be called, and when two names are the same."""

import re
import unicodedata
from functools import lru_cache

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.confusables import skeleton
from accounts.suggestions import suggested_names
from config.languages import OFFERED

MAX_NAME_LENGTH = 24
MAX_KEY_LENGTH = 96

RESERVED = frozenset(word for language in OFFERED.values() for word in language.reserved)

# Not the joiners U+200C and U+200D, which emoji and Persian and Indic names need.
_BIDI_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Letters, marks and symbols by category that draw nothing: Hangul fillers, variation selectors, blank Braille.
_BLANK_GLYPHS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8\ufffc"
    "\U0001d159\U000e0000-\U000e0fff]"
)


def clean_name(raw: str, longest: int = MAX_NAME_LENGTH) -> str:
    """The name as it is stored and shown, or a ValidationError that says what is wrong with it."""
    name = " ".join(raw.split())
    if len(name) <= MAX_KEY_LENGTH:  # Normalising a huge run of accents takes quadratic time.
        name = unicodedata.normalize("NFC", name)
    if not name:
        raise ValidationError(_("Enter a name."), code="blank")
    if len(name) > longest:
        raise ValidationError(
            _("A name can have at most %(limit)d characters; this one has %(length)d.")
            % {"limit": longest, "length": len(name)},
            code="too_long",
        )
    if _BIDI_CONTROLS.search(name) or any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise ValidationError(_("A name cannot contain control or text-direction characters."), code="control")
    if not has_visible_text(name):
        raise ValidationError(_("A name needs at least one visible character."), code="invisible")
    if _is_reserved(name):
        raise ValidationError(_("That name is reserved for the site. Choose another."), code="reserved")
    return name


def one_line(typed: str) -> str:
    """With each run of spaces, controls and direction overrides made one space."""
    return " ".join(_UNPRINTABLE.sub(" ", typed).split())


def set_apart(name: str) -> str:
    """For plain text, where there is no <bdi>: a name in another script then cannot reorder the sentence."""
    return f"\u2068{name}\u2069"


def has_visible_text(text: str) -> bool:
    """False for text made only of spaces, bare accents, controls and characters that draw nothing."""
    return any(not unicodedata.category(char).startswith(("M", "Z", "Cc", "Cs")) for char in _visible(text))


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, letter width or invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", _visible(name)).casefold())
    return " ".join(folded.split())[:MAX_KEY_LENGTH]


def look_alike(one: str, other: str) -> bool:
    """Whether two names share a `name_key` or could be taken for each other.

    No stored key can say this, since A may resemble B and B resemble C while A and C are clearly different.
    """
    return any(mine == theirs for mine, theirs in zip(_looks(one), _looks(other), strict=True))


def random_name() -> str:
    return next(suggested_names())


def _visible(name: str) -> str:
    return "".join(char for char in _BLANK_GLYPHS.sub("", name) if unicodedata.category(char) != "Cf")


@lru_cache(maxsize=4096)
def _looks(name: str) -> tuple[str, str, str]:
    visible = " ".join(_visible(name).split())
    # A capital I passes for a small L, but not once case is ignored as well: Ian is not Lan.
    return name_key(name), skeleton(visible), skeleton(visible, keep="I").casefold()


def _is_reserved(name: str) -> bool:
    # Some small letters resemble Latin ones only as their capitals do.
    return any(_letters(spelling) in map(_letters, RESERVED) for spelling in (name, name.upper()))


@lru_cache(maxsize=256)
def _letters(name: str) -> str:
    """Looser than `look_alike`, as no honest name comes this close to a reserved one."""
    letters = "".join(char for char in skeleton(_visible(name)).casefold() if char.isalnum())
    return letters.replace("i", "l").replace("rn", "m")
