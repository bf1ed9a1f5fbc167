"""The wording of a family table. Its words are in games/presenters/gentle_words/."""

from django.utils import translation

from config.patches.wordings import PRIVATE_USE, language_of

GENTLE = "gentle"
ASKING = "family"  # in the query of a page that belongs to no table

_SUFFIX = PRIVATE_USE + GENTLE


def ngettext_noop(singular: str, plural: str) -> tuple[str, str]:
    """Marks a gentle message that has a plural."""
    return singular, plural


def wording_of(language: str, family: bool) -> str:
    return language_of(language) + _SUFFIX * family


def worded_for(family: bool) -> translation.override:
    """The active language, as a family table or an ordinary one has it."""
    return translation.override(wording_of(translation.get_language(), family))


def is_gentle() -> bool:
    return (translation.get_language() or "").endswith(_SUFFIX)


def wording_query() -> str:
    """Ends a link to the rules, which then keep the wording of the page that it is on."""
    return f"?{ASKING}" if is_gentle() else ""
