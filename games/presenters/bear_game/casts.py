"""Decks and casts in words."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _
from msgspec import Struct

from config.formats import listing
from games.presenters.bear_game import words
from games.rules.bear_game.record import BEAR, HUMAN


class DeckWords(Struct, frozen=True):
    """Texts are to be translated."""

    title: str
    pitch: str
    picture: str


DECKS = {
    "classic": DeckWords(_("Classic"), _("The original game"), "role-guru"),
    "campfire": DeckWords(_("Campfire"), _("New roles, and no new night moves"), "role-twins"),
    "deep-woods": DeckWords(_("Deep woods"), _("For those who like to deduce"), "role-tracker"),
    "mischief": DeckWords(_("Mischief"), _("For those who like to lie"), "role-prankster"),
    "surprise": DeckWords(_("Surprise"), _("An even cast, drawn at the deal"), "role-back"),
}


def listed(cards: Sequence[str]) -> list[tuple[str, str]]:
    """Each role among these cards, with its name or its count."""
    counted = {BEAR: words.bear_count, HUMAN: words.human_count}
    return [
        (role, counted[role](count) if role in counted else words.name_in_cast(role))
        for role, count in Counter(sorted(cards, key=words.role_order)).items()
    ]


def told(cards: Sequence[str]) -> str:
    return listing((label for _role, label in listed(cards)), brief=True)


def announced(cards: Sequence[str]) -> str:
    return gettext("In the cast: %(roles)s.") % {"roles": told(cards)}
