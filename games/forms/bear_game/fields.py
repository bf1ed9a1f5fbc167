"""Fields for a deck and for house roles. Roles are read from the registry at each use, so another app's appear."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext, gettext_lazy

from games.forms.keys import KeyField, read_keys
from games.presenters.bear_game.casts import DECKS
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import name_in_cast
from games.rules.bear_game.role import ROLES


class Card(NamedTuple):
    key: str
    title: str
    pitch: str

    @property
    def picture(self) -> str:
        return f"role-{self.key}"


def house_cards() -> list[Card]:
    """The humans' friends first."""
    house = sorted((role for role in ROLES.values() if role.is_house), key=lambda role: role.side != "humans")
    return [Card(role.key, name_in_cast(role.key), gettext(WORDS[role.key].pitch)) for role in house]


def deck_field(help_text: Any = "") -> KeyField:
    choices = [(key, gettext_lazy(deck.title)) for key, deck in DECKS.items()]
    return KeyField(label=gettext_lazy("Deck"), required=False, choices=choices, help_text=help_text)


class RoleCards(forms.Widget):
    template_name = "lobby/role_cards.html"
    use_fieldset = True

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"cards": house_cards(), "chosen": read_keys(value)}

    def value_from_datadict(self, data: Any, files: Mapping[str, Any], name: str) -> list[str]:
        return [key for value in data.getlist(name) for key in read_keys(value)]


class RolesField(forms.Field):
    """Takes repeated values, or "ranger,twins". The rules refuse a key that they do not know."""

    widget = RoleCards

    def prepare_value(self, value: Any) -> str:
        """One text, so that the form has a hidden copy of it even when there are no roles."""
        return ",".join(self.to_python(value))

    def to_python(self, value: Any) -> tuple[str, ...]:
        return tuple(read_keys(value or ()))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(initial) != self.to_python(data)
