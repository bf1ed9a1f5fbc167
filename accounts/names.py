"""What a player may be called, and when two names are the same."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_NAME_LENGTH = 24
MAX_KEY_LENGTH = 96

# Voices of the site itself, in every language that it ships, as `_letters` spells them.
RESERVED = frozenset(
    {
        *("narrator", "thenarrator", "thebear", "beargames", "admin", "administrator", "moderator", "system"),
        *("narrador", "narradora", "elnarrador", "lanarradora", "eloso", "sistema"),
        *("administrador", "administradora", "moderador", "moderadora"),
    }
)

_BIDI_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Letters, marks and symbols by category that draw nothing: Hangul fillers, variation selectors, blank Braille.
_BLANK_GLYPHS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8\ufffc"
    "\U0001d159\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters that pass for Latin ones in a reserved name.
_LOOK_ALIKES = str.maketrans(
    "\u0430\u0435\u043e\u0441\u0443\u0456\u0455\u0442\u043c\u03b1\u03bf\u03b9\u03bd\u03c4", "aeocyistmaoint"
)

_MOODS = (
    "Bold", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Clever", "Cosy", "Daring", "Eager", "Gentle", "Happy",
    "Jolly", "Keen", "Kind", "Lively", "Lucky", "Merry", "Mighty", "Nimble", "Plucky", "Quick", "Sunny", "Witty",
)  # fmt: skip
# Plants, so that a name never contradicts its owner's animal avatar.
_PLANTS = (
    "Acorn", "Alder", "Aspen", "Berry", "Birch", "Bramble", "Cedar", "Clover", "Daisy", "Fern", "Hazel", "Holly",
    "Ivy", "Juniper", "Laurel", "Maple", "Moss", "Olive", "Pine", "Poppy", "Rowan", "Sage", "Thistle", "Willow",
)  # fmt: skip


def clean_name(raw: str) -> str:
    """The name as it is stored and shown, or a ValidationError that says what is wrong with it."""
    name = " ".join(raw.split())
    if len(name) <= MAX_KEY_LENGTH:  # Normalising a huge run of accents takes quadratic time.
        name = unicodedata.normalize("NFC", name)
    if not name:
        raise ValidationError(_("Enter a name."), code="blank")
    if len(name) > MAX_NAME_LENGTH:
        raise ValidationError(
            _("A name can have at most %(limit)d characters; this one has %(length)d.")
            % {"limit": MAX_NAME_LENGTH, "length": len(name)},
            code="too_long",
        )
    if _BIDI_CONTROLS.search(name) or any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise ValidationError(_("A name cannot contain control or text-direction characters."), code="control")
    if not has_visible_text(name):
        raise ValidationError(_("A name needs at least one visible character."), code="invisible")
    if _letters(name) in RESERVED:
        raise ValidationError(_("That name is reserved for the site. Choose another."), code="reserved")
    return name


def has_visible_text(text: str) -> bool:
    """False for text made only of spaces, bare accents, controls and characters that draw nothing."""
    return any(not unicodedata.category(char).startswith(("M", "Z", "Cc", "Cs")) for char in _visible(text))


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, letter width or invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", _visible(name)).casefold())
    return " ".join(folded.split())[:MAX_KEY_LENGTH]


def random_name() -> str:
    return f"{secrets.choice(_MOODS)} {secrets.choice(_PLANTS)}"


def _visible(name: str) -> str:
    return "".join(char for char in _BLANK_GLYPHS.sub("", name) if unicodedata.category(char) != "Cf")


def _letters(name: str) -> str:
    decomposed = unicodedata.normalize("NFD", name_key(name)).translate(_LOOK_ALIKES)
    return "".join(char for char in decomposed if char.isalnum())
