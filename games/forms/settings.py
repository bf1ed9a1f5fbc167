"""A table's options and its game's settings. The lobby and the host admin both use these forms."""

from collections.abc import Mapping
from typing import Any, ClassVar

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from games.models import Lobby
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal
from games.services import hosting

TABLE_OPTIONS = ("size", "is_public", "living_room")


class SettingsForm(forms.ModelForm):
    """Subclasses add one field for each of their game's settings, under the setting's name."""

    game: ClassVar[str]
    sections: ClassVar[list[tuple[Any, tuple[str, ...]]]]  # headings, with their fields' names
    living_room_defaults: ClassVar[Mapping[str, Any]] = {}  # take effect when living room mode is switched on

    size = forms.IntegerField(label=_("Seats"), help_text=_("The most players that this table takes, up to 24."))
    is_public = forms.BooleanField(
        label=_("Public table"),
        required=False,
        help_text=_("Listed on the home page for anyone to join, and its matches are open to all."),
    )
    living_room = forms.BooleanField(
        label=_("Living room mode"),
        required=False,
        help_text=_("Everyone watches one shared screen and plays on their phone."),
    )

    class Meta:
        model = Lobby
        fields = ()  # a service does the saving, under the table's lock

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        lobby = self.instance
        current = {name: getattr(lobby, name) for name in TABLE_OPTIONS}
        self.initial = msgspec.to_builtins(lobby.game_settings()) | current | self.initial

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("living_room") and not self.instance.living_room:
            data.update(
                {name: value for name, value in self.living_room_defaults.items() if name not in self.changed_data}
            )
        lobby = self.instance
        chosen = lobby.rules.load_settings({**lobby.settings, **self.game_settings()})
        problems = lobby.rules.check_settings(chosen, None)
        if "size" in data:
            problems += hosting.check_size(lobby, data["size"])
        for problem in problems:
            self.add_refusal(problem)
        return data

    def add_refusal(self, refusal: Refusal) -> None:
        self.add_error(refusal.field if refusal.field in self.fields else None, refusal_text(refusal))

    def game_settings(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name in self.instance.rules.settings_type.__struct_fields__
        }

    def apply(self, user_id: int) -> bool:
        """Save valid choices to the table. If it refuses them after all, the form says why."""
        options = {name: self.cleaned_data[name] for name in TABLE_OPTIONS}
        try:
            hosting.configure(self.instance.code, user_id, self.game_settings(), **options)
        except Refusal as refusal:
            self.add_refusal(refusal)
            return False
        return True

    def bound_sections(self) -> list[tuple[Any, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in self.all_sections()]

    @classmethod
    def all_sections(cls) -> list[tuple[Any, tuple[str, ...]]]:
        return [*cls.sections, (_("The table"), TABLE_OPTIONS)]
